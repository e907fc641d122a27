import { expect, test } from 'vitest';
import type { Played } from '../api';
import { played } from './played.test-support';
import { dividedBy, filtered, finishedGames, seriesOf } from './results';
import { totalsOf, trendOf, usualSeries } from './results';

test('a win with a fallen port is counted apart', () => {
  const games = finishedGames([played(30), played(10), played(35, { fallen: 0 })]);
  expect(totalsOf(games)).toEqual({ played: 3, won: 1, wonFallen: 1, best: 15, average: 5 });
});

test('only ordinary games played here from start to end count', () => {
  const others: Partial<Played>[] = [
    { source: 'tutorial' },
    { source: 'record' },
    { source: 'fork' },
    { scenario: { id: 'first-harvest', puzzle: false, name: {} } },
    { mine: [] },
    { result: null },
  ];
  expect(finishedGames(others.map((more) => played(30, more)))).toEqual([]);
});

test('of two people at one screen, the better stands for both', () => {
  const result = { scores: [10, 25, 22], old_ones: 20, winners: [1] };
  const games = [[0, 1], [2]].map((mine) => played(0, { players: 3, mine, result }));
  expect(finishedGames(games)).toMatchObject([
    { outcome: 'won', margin: 5 },
    { outcome: 'lost', margin: 2 },
  ]);
});

test('each edition and pack is a series, and so are assisted games and those with others', () => {
  const games = finishedGames([
    played(1, { edition: null, pack: 'Mine' }),
    played(2, { edition: 2 }),
    played(3, { edition: 2 }),
    played(4, { players: 2 }),
    played(5, { assisted: true }),
    played(6),
  ]);
  const series = seriesOf(games);
  expect(series.map((each) => each.games.map(({ score }) => score).join())).toEqual([
    '6',
    '5',
    '4',
    '2,3',
    '1',
  ]);
  expect(usualSeries(games)).toBe(series[3]!.key);
});

test('difficulties go from the easiest, objectives from the most played, and filters add up', () => {
  const games = finishedGames([
    played(1, { variants: ['hard', 'restless'] }),
    played(2, { objective: 'cordon', variants: ['hard'] }),
    played(3, { objective: 'cordon' }),
  ]);
  const values = (parts: [string, unknown][]) => parts.map(([value]) => value);
  expect(values(dividedBy('difficulty', games))).toEqual(['normal', 'hard']);
  expect(values(dividedBy('objective', games))).toEqual(['cordon', '']);
  expect(values(dividedBy('variants', games))).toEqual(['', 'restless']);
  expect(filtered(games, { difficulty: 'hard', objective: '' })).toMatchObject([{ score: 1 }]);
});

test('the trend is of the last ten games to end', () => {
  const games = [played(120), ...Array.from({ length: 10 }, () => played(20))];
  const trend = trendOf(finishedGames(games.toReversed()));
  expect([0, 1, 9, 10].map((at) => trend[at]!.average)).toEqual([100, 50, 10, 0]);
});
