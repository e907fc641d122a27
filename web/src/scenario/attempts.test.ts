import { expect, test, vi } from 'vitest';
import type { Summary } from '../api';
import { spentAttempts } from './attempts';

vi.mock('../api', () => ({}));

const SOLVED = { result: { medal: 'gold' } };

test('earlier attempts go, but for the best solution of each puzzle and what is not an attempt', () => {
  const own = { scenario: { id: null, puzzle: true } };
  const games = Object.entries({
    failed: { result: { medal: null } },
    left: { pack: 'other' },
    helped: { ...SOLVED, assisted: true },
    solved: SOLVED,
    repeated: SOLVED,
    'other solved': { ...SOLVED, pack: 'other', assisted: true },
    'someone else’s puzzle': { ...own, pack: 'own' },
    'a changed copy': { ...own },
    record: { source: 'record' },
    shared: { yours_alone: false },
    scenario: { scenario: { id: 'first', puzzle: false } },
    'whole game': { scenario: null },
    current: {},
    later: {},
  }).map(([id, more], created) => {
    const usual = { pack: 'one', scenario: { id: 'one', puzzle: true }, source: 'new', mine: [0] };
    return { id, created, ...usual, yours_alone: true, assisted: false, ...more } as Summary;
  });
  const spent = spentAttempts(games, 'current').map(({ id }) => id);
  expect(spent).toEqual(['failed', 'left', 'helped', 'repeated']);
  expect(spentAttempts(games, 'a game that is only watched')).toEqual([]);
  expect(spentAttempts(games, 'record')).toEqual([]);
});

test('no solution of a user’s puzzle goes, since another of that name may be a different one', () => {
  const games = [SOLVED, SOLVED, { result: { medal: null } }, {}].map((more, created) => {
    const usual = { pack: 'own', scenario: { id: null, puzzle: true }, source: 'new', mine: [0] };
    return { id: `${created}`, created, ...usual, yours_alone: true, ...more } as Summary;
  });
  expect(spentAttempts(games, '3')).toEqual([games[2]]);
});
