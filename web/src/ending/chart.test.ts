import { expect, test } from 'vitest';
import { bySpace, spread, ticks } from './chart';

test('each space shows its last tally', () => {
  const tally = (space: number, old_ones: number) => ({
    space,
    old_ones,
    scores: [],
    between_turns: true,
  });
  expect(bySpace([tally(1, 9), tally(1, 8), tally(4, 7)])).toEqual([tally(1, 8), tally(4, 7)]);
});

test('an axis has round numbers, and is never of no length', () => {
  expect(ticks(105, 6)).toEqual([0, 20, 40, 60, 80, 100, 120]);
  expect(ticks(3, 6)).toEqual([0, 1, 2, 3]);
  expect(ticks(0, 6)).toEqual([0, 1]);
});

test('labels keep apart, and within the top', () => {
  expect(spread([100, 40, 100], 10)).toEqual([100, 40, 90]);
  expect(spread([5, 5], 10)).toEqual([15, 5]);
});
