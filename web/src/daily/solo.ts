/** A solo game's deal and margin, and how one margin stands against another. */
import type { Deal } from '../api';
import type { Setup } from '../shell/setup';

export interface Score {
  /** The player's points less the Old Ones'. */
  margin: number;
  fallen: boolean;
}

export type Verdict = 'ahead' | 'level' | 'behind' | 'fell' | 'stood';

/** A view, a summary or what is kept of one. */
interface Scored {
  result: { scores: number[]; old_ones: number } | null;
  fallen: number | null;
}

/** Null if no link could deal this game again. */
export function dealOf(game: Setup & { edition: number | null; seed?: string }): Deal | null {
  const { edition, board, variants, objective, seed } = game;
  return edition && seed ? { edition, players: 1, board, variants, objective, seed } : null;
}

export function sameDeal(a: Deal | null, b: Deal): boolean {
  const text = ({ edition, players, board, variants, objective, seed }: Deal) =>
    JSON.stringify([edition, players, board, variants, objective, seed]);
  return a !== null && text(a) === text(b);
}

export function scoreOf({ result, fallen }: Scored): Score | null {
  return result && { margin: result.scores[0]! - result.old_ones, fallen: fallen !== null };
}

/** A port that stands beats one that fell, or giving up early could be a way to win. */
export function compare(mine: Score, theirs: Score): Verdict {
  const lead = mine.margin - theirs.margin;
  if (mine.fallen && !theirs.fallen && lead >= 0) return 'fell';
  if (theirs.fallen && !mine.fallen && lead <= 0) return 'stood';
  return lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
}

export function againstPar(score: Score, par: number): Verdict {
  return compare(score, { margin: par, fallen: false });
}

export function isWin(verdict: Verdict): boolean {
  return verdict === 'ahead' || verdict === 'stood';
}
