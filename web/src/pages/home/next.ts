/** The one thing that the first page offers to do next. */
import type { Briefing, Played, Schemas, Summary } from '../../api';
import type { DailyProgress } from '../../daily/progress';
import type { Feat } from '../../record/feats';
import { nextPuzzle, nextStage, stagesOf, type Stage } from '../../scenario/progress';
import { groupsOf } from './groups';

export type Next =
  | { kind: 'game'; game: Summary }
  | { kind: 'tutorial' }
  | { kind: 'scenario'; stage: Stage }
  | { kind: 'daily' }
  | { kind: 'puzzle'; puzzle: Briefing }
  | { kind: 'feat'; feat: Feat }
  | { kind: 'margin' };

export interface Known {
  games: Summary[];
  played: Played[];
  /** Null until they have arrived. */
  scenarios: Schemas['Scenarios'] | null;
  daily: Pick<DailyProgress, 'today' | 'streak'>;
  feats: Feat[];
}

/** What comes before the campaign, and so needs no scenarios. */
export function firstThing(games: Summary[], played: Played[]): Next | null {
  const game = groupsOf(games).playing.find((each) => each.waits_for_you);
  if (game) return { kind: 'game', game };
  return [...games, ...played].some(({ mine }) => mine.length > 0) ? null : { kind: 'tutorial' };
}

/** Null if that can't be told without the scenarios. */
export function nextThing({ games, played, scenarios, daily, feats }: Known): Next | null {
  const first = firstThing(games, played);
  if (first || !scenarios) return first;
  const dailyWaits = daily.today === 'unplayed';
  if (dailyWaits && daily.streak > 0) return { kind: 'daily' };
  // One that has been tried often and never won should not hide all else.
  const stages = stagesOf(scenarios.campaign, played);
  const from = (nextStage(stages)?.number ?? Infinity) - 1;
  const stage = stages.slice(from).find((each) => each.open && !each.passed);
  if (stage) return { kind: 'scenario', stage };
  if (dailyWaits) return { kind: 'daily' };
  const puzzle = nextPuzzle(scenarios.puzzles, played);
  if (puzzle) return { kind: 'puzzle', puzzle };
  // Another after each game, since some may take a long time.
  const left = feats.filter((feat) => !feat.by);
  const feat = left[played.length % left.length];
  return feat ? { kind: 'feat', feat } : { kind: 'margin' };
}
