/** How a player stands with the daily deals. It needs no engine and no server. */
import { attempts, beatPar, standingOf, type Attempt, type Standing } from './attempts';
import { addDays, dayNumber, type Day } from './days';
import { today } from './today';

export interface DailyProgress {
  today: Standing;
  streak: number;
  bestStreak: number;
  /** Yesterday, if its deal was missed, and playing it today would save a streak. */
  catchUp: Day | null;
  finished: number;
  /** The days whose par was beaten at the first attempt, unassisted. */
  beaten: Day[];
}

/** Whatever reads this follows its changes. */
export function dailyProgress(now: Day = today()): DailyProgress {
  const byDay = attempts();
  const all = [...byDay.values()];
  const kept = new Set(all.filter(keepsStreak).map(({ day }) => day));
  const runUpTo = (day: Day) => {
    let length = 0;
    while (kept.has(addDays(day, -length))) length++;
    return length;
  };
  // Today's and yesterday's deals can still be played in time, so a streak stands until they can't.
  const yesterday = addDays(now, -1);
  const open = ['unplayed', 'playing'].includes(standingOf(byDay.get(yesterday)));
  const before = runUpTo(open ? addDays(now, -2) : yesterday);
  const streak = kept.has(now) ? runUpTo(now) : before;
  const ends = [...kept].filter((day) => !kept.has(addDays(day, 1)));
  return {
    today: standingOf(byDay.get(now)),
    streak,
    bestStreak: Math.max(streak, ...ends.map(runUpTo)),
    catchUp: open && before > 0 ? yesterday : null,
    finished: all.filter(({ score }) => score).length,
    beaten: all.filter(beatPar).map(({ day }) => day),
  };
}

/** A deal must be begun on its own day or the next. It may be finished at any time. */
export function begunInTime({ day, begun }: Attempt): boolean {
  return [0, 1].includes(dayNumber(begun) - dayNumber(day));
}

function keepsStreak(attempt: Attempt): boolean {
  return attempt.score !== null && begunInTime(attempt);
}
