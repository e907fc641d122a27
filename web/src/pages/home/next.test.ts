import { expect, test } from 'vitest';
import type { Briefing, Played, Summary } from '../../api';
import { featsOf } from '../../record/feats';
import { played, tried } from '../../record/played.test-support';
import { groupsOf, tryInProgress } from './groups';
import { nextThing, type Known } from './next';

const briefings = (...ids: string[]) => ids.map((id) => ({ id }) as Briefing);
const scenarios = { campaign: briefings('first', 'second'), puzzles: briefings('riddle') };
const running = (game: Played) =>
  ({ ...game, result: null, over: false, waits_for_you: true }) as unknown as Summary;

function next(games: Played[], more: Partial<Known> = {}) {
  const feats = featsOf(games, { boards: { eastern: ['cordon'], western: [] } });
  const daily = { today: 'finished', streak: 1 } as const;
  return nextThing({ games: [], played: games, scenarios, daily, feats, ...more });
}

const unplayed = (streak: number) => ({ daily: { today: 'unplayed', streak } as const });

test('a newcomer is offered the tutorial, even after watching a game', () => {
  expect(next([played(30, { mine: [] })], { scenarios: null })).toEqual({ kind: 'tutorial' });
});

test('a game that waits comes before all else', () => {
  const game = running(played(0));
  const games = [{ ...running(played(0)), waits_for_you: false }, game];
  expect(next([], { games, scenarios: null })).toEqual({ kind: 'game', game });
});

test('then come the campaign, the daily deal, a puzzle and a feat', () => {
  const games = [played(1, { source: 'tutorial' })];
  expect(next(games, { scenarios: null })).toBeNull();
  expect(next(games, unplayed(0))).toMatchObject({ stage: { number: 1 } });
  expect(next(games, unplayed(3))).toEqual({ kind: 'daily' });
  games.push(tried('first', 'bronze'));
  expect(next(games)).toMatchObject({ stage: { number: 2 } });
  games.push(tried('second', 'gold'));
  expect(next(games, unplayed(0))).toEqual({ kind: 'daily' });
  expect(next(games)).toMatchObject({ puzzle: { id: 'riddle' } });
  games.push(tried('riddle', 'gold', true));
  expect(next(games)).toMatchObject({ kind: 'feat', feat: { by: null } });
  expect(next([...games, played(1)])).not.toEqual(next(games));
  expect(next(games, { feats: [] })).toEqual({ kind: 'margin' });
});

test('a scenario that has been lost again and again gives way', () => {
  const losses = (id: string) => [1, 2, 3].map(() => tried(id, null));
  expect(next(losses('first'))).toMatchObject({ stage: { number: 2 } });
  expect(next([...losses('first'), ...losses('second')])?.kind).toBe('puzzle');
});

test('only the latest try at each scenario, and at any puzzle, is listed as in progress', () => {
  const tries = [tried('first', null), tried('first', null), tried('second', null)];
  const games = [...tries, tried('a', null, true), tried('b', null, true)].map(running);
  games[4]!.over = true;
  const { playing, finished, scenarios } = groupsOf(games);
  expect([playing, finished]).toEqual([games.slice(1, 3), []]);
  expect(scenarios).toEqual([games[4], games[3], games[0]]);
});

test('neither a record nor a changed copy of a scenario takes the place of a try at it', () => {
  const [own, record, copy] = [1, 2, 3].map(() => running(tried('first', null)));
  record!.source = 'record';
  copy!.scenario!.id = null;
  const games = [record!, copy!, own!];
  expect(groupsOf(games).playing).toEqual(games);
  expect(tryInProgress(games, 'first')).toBe(own);
  expect(tryInProgress([record!], 'first')).toBeUndefined();
});
