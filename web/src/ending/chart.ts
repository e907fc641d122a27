/** The arithmetic of the score chart. */
import type { Tally } from './history';

/** The last tally at each space of the time track. */
export function bySpace(tallies: Tally[]): Tally[] {
  const last = new Map(tallies.map((tally) => [tally.space, tally]));
  return [...last.values()].sort((a, b) => a.space - b.space);
}

/** Round numbers from 0 to at least `most`, with at most `gaps` gaps between them. */
export function ticks(most: number, gaps: number): number[] {
  const least = Math.max(1, most / gaps);
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = [1, 2, 5, 10].map((times) => times * power).find((size) => size >= least)!;
  return Array.from({ length: Math.max(1, Math.ceil(most / gap)) + 1 }, (_, at) => at * gap);
}

/** Moves labels up until none is within `gap` of the one below. Heights count down the page. */
export function spread(heights: number[], gap: number): number[] {
  const placed = [...heights];
  let below = Infinity;
  for (const at of [...heights.keys()].sort((a, b) => heights[b]! - heights[a]!)) {
    below = placed[at] = Math.min(heights[at]!, below - gap);
  }
  const overflow = Math.max(0, gap / 2 - below);
  return placed.map((height) => height + overflow);
}
