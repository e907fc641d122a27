import { expect, test } from 'vitest';
import type { ResultView } from '../api';
import { verdict, type Finish } from './verdict';

function words(scores: number[], old_ones: number, winners: number[], more: Partial<Finish> = {}) {
  const { headline, reasons } = verdict({
    result: { scores, old_ones, winners } as ResultView,
    names: ['Ada', 'Ben', 'Cy'].slice(0, scores.length),
    fallen: null,
    cooperative: false,
    fallenCanWin: true,
    ...more,
  });
  return `${headline}: ${reasons.join(' ')}`;
}

test('a winner is measured against whoever came second', () => {
  expect(words([30, 10], 20, [0])).toBe(
    'Victory for Ada: Ada scored 30, 10 more than the Old Ones.',
  );
  expect(words([21, 30, 25], 20, [1])).toMatch(/^Victory for Ben: Ben scored 30, 5 more than Cy\./);
});

test('tied players share the win, but the Old Ones win ties', () => {
  expect(words([30, 30], 20, [0, 1])).toMatch(/^Ada and Ben share the win: .*each scored 30/);
  expect(words([10, 20], 20, [])).toMatch(/^The Old Ones win: Ben scored 20.*Old Ones win ties/);
  expect(words([10, 19], 20, [])).toMatch(/scored 20, against 19 for Ben\.$/);
});

test('a win with a fallen port is explained', () => {
  expect(words([30], 20, [0], { fallen: 0 })).toMatch(/Ada fell.*the win stands.*counted apart/);
  expect(words([30, 5], 20, [0], { fallen: 1 })).toMatch(/ended when the port held by Ben fell\.$/);
});

test('under "Hold the port", the score of a fallen player is not in the running', () => {
  const held = { fallen: 0, fallenCanWin: false };
  expect(words([30], 20, [], held)).toMatch(/^The Old Ones win: The port .* can’t win\.$/);
  expect(words([40, 25], 20, [1], held)).toMatch(
    /Ben scored 25, 5 more than the Old Ones.*can’t win/,
  );
});

test('in co-op the lowest score decides, unless a port fell', () => {
  const cooperative = true;
  expect(words([40, 21], 20, [0, 1], { cooperative })).toMatch(/^You all win: .*21 for Ben/);
  expect(words([40, 20], 20, [], { cooperative })).toMatch(/Old Ones’ 20, and Ben scored 20/);
  expect(words([40, 30], 20, [], { cooperative, fallen: 1 })).toMatch(/Ben fell.*loss for all/);
});
