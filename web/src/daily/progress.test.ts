import { beforeEach, expect, test, vi } from 'vitest';
import type { Played } from '../api';
import { played } from '../record/played.test-support';
import { store } from '../shell/stored.svelte';
import { addDays, noonOf, type Day } from './days';
import { dailyDeal } from './schedule';
import { compare } from './solo';

vi.stubGlobal('location', { origin: 'http://localhost' });
const { addPlayed, erasePlayed, remember } = await import('../api');
const { addStarts, archivedStarts, attempts, noteAttempts } = await import('./attempts');
const { keepPar } = await import('./par');
const { dailyProgress } = await import('./progress');

const TODAY = '2027-03-20';
const ago = (days: number) => addDays(TODAY, -days);
const progress = () => dailyProgress(TODAY);
const clear = () => store.keys('auztralia.').forEach((key) => store.change(key, () => undefined));

/** Par is +10 on each day. */
function play(day: Day, margin: number | null, more: Partial<Played> & { on?: Day } = {}) {
  const { on = day, edition = 3, ...rest } = more;
  const game = played(20 + (margin ?? 0), { ...dailyDeal(day, edition!), deal: day, ...rest });
  game.created += noonOf(on).getTime();
  if (margin === null) game.result = null;
  addPlayed([game]);
  keepPar({ day, edition: edition! }, 10);
  return game;
}

beforeEach(clear);

test('par is beaten only by a greater margin, unassisted, with the port standing', () => {
  play(ago(5), 11);
  play(ago(4), 10);
  play(ago(3), 30, { fallen: 0 });
  play(ago(2), 30, { assisted: true });
  play(ago(1), -9);
  expect(progress()).toMatchObject({ beaten: [ago(5)], finished: 5, streak: 5, today: 'unplayed' });
});

test('a port that stands beats one that fell, and two that fell go by margin', () => {
  const score = (margin: number, fallen = false) => ({ margin, fallen });
  expect(compare(score(-9), score(20, true))).toBe('stood');
  expect(compare(score(20, true), score(-9))).toBe('fell');
  expect(compare(score(3, true), score(2, true))).toBe('ahead');
  expect(compare(score(3), score(3))).toBe('level');
});

test('a day can be made up on the next, but no later', () => {
  for (const days of [6, 5, 3, 2]) play(ago(days), 0);
  play(ago(4), 11, { on: ago(2) });
  expect(progress()).toMatchObject({ streak: 2, bestStreak: 2, catchUp: ago(1), beaten: [ago(4)] });
  expect(dailyProgress(addDays(TODAY, 1))).toMatchObject({
    streak: 0,
    bestStreak: 2,
    catchUp: null,
  });
  play(ago(1), 0, { on: TODAY });
  play(TODAY, 0);
  expect(progress()).toMatchObject({ streak: 4, bestStreak: 4, catchUp: null, today: 'finished' });
});

test('a missed day joins no streaks until it is made up, so the best one never falls', () => {
  play(ago(2), 0);
  play(TODAY, 0);
  expect(progress()).toMatchObject({ streak: 1, bestStreak: 1, catchUp: ago(1) });
  expect(dailyProgress(addDays(TODAY, 1)).bestStreak).toBe(1);
});

test('a deal that was played before its day keeps no streak', () => {
  play(TODAY, 0, { on: ago(1) });
  expect(progress().streak).toBe(0);
});

test('the first attempt stands when it is forgotten, and when it is taken out of the record', () => {
  const first = play(TODAY, null);
  remember(first.id, ['key']);
  noteAttempts();
  expect(progress().today).toBe('playing');
  store.change(`auztralia.game.${first.id}`, () => undefined);
  play(TODAY, 40);
  expect(progress()).toMatchObject({ today: 'abandoned', beaten: [], streak: 0 });
  erasePlayed(first);
  expect(progress()).toMatchObject({ today: 'abandoned', beaten: [], streak: 0 });
});

test('a look at the deal with other options makes the attempt assisted, and a fork is none', () => {
  play(TODAY, 50, { variants: ['gentle'] });
  play(ago(1), 50, { source: 'fork' });
  expect(attempts().size).toBe(0);
  play(TODAY, 40);
  expect(attempts().get(TODAY)).toMatchObject({ assisted: true, score: { margin: 40 } });
});

test('a second edition’s daily game is its day’s attempt, with its own par', () => {
  keepPar({ day: ago(1), edition: 3 }, 99);
  play(ago(1), 11, { edition: 2, deal: 'old' });
  play(ago(1), 0);
  expect(progress()).toMatchObject({ streak: 1, finished: 1, beaten: [ago(1)] });
});

test('a streak and its pars survive an export to the other side of the world', () => {
  vi.stubEnv('TZ', 'Pacific/Pago_Pago');
  const games = [play(ago(2), 11, { on: ago(1) }), play(ago(1), 0)];
  noteAttempts();
  const exported = archivedStarts();
  clear();
  vi.stubEnv('TZ', 'Pacific/Kiritimati');
  addStarts(exported);
  addPlayed(games);
  expect(progress()).toMatchObject({ streak: 2, beaten: [ago(2)] });
  vi.unstubAllEnvs();
});
