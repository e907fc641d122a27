/** How far a player has come in the campaign and the puzzles, from the games they have played. */
import type { Briefing, Summary } from '../api';
import { medalRank, type MedalName } from './medals';

/** So many finished games of a scenario open the way on, as a medal does. */
export const TRIES = 3;
const OPEN_AHEAD = 2;

export interface Attempt extends Pick<Summary, 'scenario' | 'source' | 'assisted' | 'mine'> {
  result: { medal?: MedalName | null } | null;
}

export interface Best {
  medal: MedalName;
  assisted: boolean;
}

export interface Stage {
  briefing: Briefing;
  /** From 1. */
  number: number;
  best: Best | null;
  /** It has a medal, or has been tried often enough to go on without one. */
  passed: boolean;
  open: boolean;
}

/** A record may be anyone's game, so it earns nothing. */
function finishedAt(id: string | null, games: Attempt[]): Attempt[] {
  return games.filter(
    ({ scenario, source, mine, result }) =>
      scenario?.id === id && source !== 'record' && mine.length > 0 && result,
  );
}

/** The highest medal. It is assisted only if it has never been won without help. */
export function bestAt(id: string | null, games: Attempt[]): Best | null {
  const worth = ({ result, assisted }: Attempt) => 2 * medalRank(result?.medal) - Number(assisted);
  const [best] = finishedAt(id, games).sort((a, b) => worth(b) - worth(a));
  return best?.result?.medal ? { medal: best.result.medal, assisted: best.assisted } : null;
}

export function stagesOf(campaign: Briefing[], games: Attempt[]): Stage[] {
  const stages = campaign.map((briefing, index) => {
    const best = bestAt(briefing.id, games);
    const passed = best !== null || finishedAt(briefing.id, games).length >= TRIES;
    return { briefing, number: index + 1, best, passed };
  });
  const furthest = stages.findLast((stage) => stage.passed)?.number ?? 0;
  return stages.map((stage) => ({ ...stage, open: stage.number <= furthest + OPEN_AHEAD }));
}

/** The one after the furthest medal, or else the first that has none. */
export function nextStage(stages: Stage[]): Stage | undefined {
  const furthest = stages.findLastIndex((stage) => stage.best);
  return stages[furthest + 1] ?? stages.find((stage) => !stage.best);
}

/** The first that is unsolved after the puzzle `after`, or else from the start. */
export function nextPuzzle(
  puzzles: Briefing[],
  games: Attempt[],
  after?: string | null,
): Briefing | undefined {
  const at = puzzles.findIndex(({ id }) => id === after);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(0, at))];
  return others.find(({ id }) => !bestAt(id, games));
}
