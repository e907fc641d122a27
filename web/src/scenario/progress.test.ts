import { expect, test } from 'vitest';
import type { Briefing } from '../api';
import { tiersOf, type MedalName } from './medals';
import { bestAt, nextPuzzle, nextStage, stagesOf, type Attempt } from './progress';

const LIST = [...'abcdef'].map((id) => ({ id }) as Briefing);

function game(id: string, medal: MedalName | null, more: Partial<Attempt> = {}): Attempt {
  const scenario = { id, puzzle: false, name: {} };
  return { scenario, source: 'new', assisted: false, mine: [0], result: { medal }, ...more };
}

function open(...games: Attempt[]): string {
  return stagesOf(LIST, games)
    .flatMap((stage) => (stage.open ? stage.briefing.id : []))
    .join('');
}

test('the best medal is the highest, and is assisted until it is won without help', () => {
  const helped = [game('a', 'bronze'), game('a', 'gold', { assisted: true }), game('b', 'gold')];
  expect(bestAt('a', helped)).toEqual({ medal: 'gold', assisted: true });
  expect(bestAt('a', [...helped, game('a', 'gold')])).toEqual({ medal: 'gold', assisted: false });
});

test('a lost game, a watched one and a record earn nothing', () => {
  const others = [game('a', 'gold', { mine: [] }), game('a', 'gold', { source: 'record' })];
  expect(bestAt('a', [game('a', null), ...others])).toBeNull();
});

test('a medal or three tries open the next two scenarios', () => {
  const lost = game('b', null);
  expect(open()).toBe('ab');
  expect(open(game('a', 'bronze'))).toBe('abc');
  expect(open(lost, lost, game('b', null, { result: null }))).toBe('ab');
  expect(open(lost, lost, lost)).toBe('abcd');
});

test('the next scenario follows the furthest medal, and at the end is one that was skipped', () => {
  const next = (won: string) => {
    const games = [...won].map((id) => game(id, 'silver'));
    return nextStage(stagesOf(LIST, games))?.briefing.id;
  };
  expect(['', 'ac', 'acdf', 'abcdef'].map(next)).toEqual(['a', 'd', 'b', undefined]);
});

test('the next puzzle is unsolved, and never the one just played', () => {
  const solved = [...'acf'].map((id) => game(id, 'gold'));
  const next = (after?: string) => nextPuzzle(LIST, solved, after)?.id;
  expect([undefined, 'b', 'e'].map(next)).toEqual(['b', 'd', 'b']);
  expect(nextPuzzle(LIST.slice(0, 2), solved, 'b')).toBeUndefined();
});

test.each([
  ['bronze silver gold', 'bronze silver gold'],
  ['bronze', 'gold'],
  ['bronze silver', 'bronze gold'],
  ['bronze gold gold', 'silver gold'],
])('conditions for %s earn %s', (asked, earned) => {
  const conditions = asked.split(' ').map((medal) => ({ medal: medal as MedalName }));
  expect(tiersOf(conditions).map(({ earns }) => earns)).toEqual(earned.split(' '));
});
