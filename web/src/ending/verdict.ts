/** Who won and why, in words. The engine has already decided who. */
import type { ResultView } from '../api';
import { list, t } from '../i18n';

export interface Finish {
  result: ResultView;
  names: string[];
  /** The seat whose port fell. */
  fallen: number | null;
  cooperative: boolean;
  fallenCanWin: boolean;
}

export interface Verdict {
  headline: string;
  /** One sentence, and another if a port fell. */
  reasons: string[];
}

export function headline(winners: number[], names: string[], cooperative: boolean): string {
  if (winners.length === 0) return t('ending.old_ones_win');
  if (cooperative && names.length > 1) return t('ending.all_win');
  const winning = list(winners.map((seat) => names[seat]!));
  return t(winners.length > 1 ? 'ending.share_win' : 'ending.wins', { names: winning });
}

/** A scenario is won by its conditions, whatever the points. */
export function medalHeadline(medal: ResultView['medal'], puzzle: boolean): string {
  if (puzzle) return t(medal ? 'puzzle.solved' : 'puzzle.unsolved');
  return t(`medal.${medal ?? 'none'}`);
}

export function verdict(finish: Finish): Verdict {
  const { result, names, fallen, cooperative } = finish;
  if (result.medal !== undefined) {
    const reason =
      fallen === null ? `scenario.verdict.${result.medal ?? 'none'}` : 'scenario.fallen';
    return {
      headline: medalHeadline(result.medal, false),
      reasons: [t(reason, { name: names[fallen ?? 0] })],
    };
  }
  return {
    headline: headline(result.winners, names, cooperative),
    reasons: cooperative ? together(finish) : [...apart(finish), ...fall(finish)],
  };
}

function together({ result, names, fallen }: Finish): string[] {
  if (fallen !== null) return [t('ending.coop.fallen', { name: names[fallen] })];
  const score = Math.min(...result.scores);
  const params = { name: names[result.scores.indexOf(score)], score, theirs: result.old_ones };
  return [t(result.winners.length > 0 ? 'ending.coop.won' : 'ending.coop.lost', params)];
}

function apart({ result, names, fallen, fallenCanWin }: Finish): string[] {
  const { scores, winners, old_ones: theirs } = result;
  const running = [...scores.keys()].filter((seat) => fallenCanWin || seat !== fallen);
  if (running.length === 0) return [];
  const score = Math.max(...running.map((seat) => scores[seat]!));
  const name = list(running.filter((seat) => scores[seat] === score).map((seat) => names[seat]!));
  if (winners.length === 0) {
    return [t(score === theirs ? 'ending.tied' : 'ending.outscored', { name, score, theirs })];
  }
  if (winners.length > 1) return [t('ending.level', { name, score, theirs })];
  const second = running
    .filter((seat) => seat !== winners[0])
    .sort((a, b) => scores[b]! - scores[a]!)[0];
  if (second === undefined || scores[second]! <= theirs) {
    return [t('ending.ahead_of_old_ones', { name, score, lead: score - theirs })];
  }
  const lead = score - scores[second]!;
  return [t('ending.ahead_of_rival', { name, score, lead, rival: names[second], theirs })];
}

function fall({ result, names, fallen, fallenCanWin }: Finish): string[] {
  if (fallen === null) return [];
  const name = names[fallen];
  if (!fallenCanWin) return [t('ending.fallen.barred', { name })];
  return [t(result.winners.includes(fallen) ? 'ending.fallen.won' : 'ending.fallen', { name })];
}
