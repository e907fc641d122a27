import { expect, test, vi } from 'vitest';
import { addDays, dayOf, daysOfMonth, firstOfMonth, isDay, noonOf, weekdayOf } from './days';
import { dailyDeal, dayOfDeal, twistOf } from './schedule';

test.each([
  ['Pacific/Kiritimati', '2027-03-15'],
  ['Australia/Lord_Howe', '2027-03-14'],
  ['America/Los_Angeles', '2027-03-14'],
  ['Pacific/Pago_Pago', '2027-03-13'],
])('in %s the date is the player’s own, and summer time skips no day', (zone, date) => {
  vi.stubEnv('TZ', zone);
  expect(dayOf(new Date('2027-03-14T10:30Z'))).toBe(date);
  for (let day = '2027-01-01'; day < '2028'; day = addDays(day, 1)) {
    const moments = [new Date(`${day}T00:00`), noonOf(day), new Date(`${day}T23:59`)];
    expect(moments.map(dayOf)).toEqual([day, day, day]);
    expect(weekdayOf(day)).toBe((noonOf(day).getDay() + 6) % 7);
  }
  vi.unstubAllEnvs();
});

test('months have their days, and other text is no day', () => {
  expect(daysOfMonth('2028-02-10').at(-1)).toBe('2028-02-29');
  expect(firstOfMonth('2027-01-31', -1)).toBe('2026-12-01');
  expect(['2027-02-29', '2027-13-01', '2027-1-1', '0001-01-01', null].some(isDay)).toBe(false);
});

// Players compare results by date, so none of these may ever change.
test.each([
  ['2027-01-04', 'harvest', 'eastern gentle wool-clip'],
  ['2027-01-05', 'island', 'tasmania easy'],
  ['2027-01-06', 'gold', 'western gold-rush frail-horrors iron-road'],
  ['2027-01-07', 'survey', 'uncharted'],
  ['2027-01-08', 'siege', 'eastern hold-the-port early-waking restless cordon'],
  ['2027-01-09', 'hunt', 'western hard iconoclast'],
  ['2027-01-10', 'stars', 'uncharted hard'],
  ['2027-01-11', 'harvest', 'eastern gentle stock-route'],
  ['2027-01-18', 'harvest', 'eastern gentle breadbasket'],
])('the deal of %s is %s: %s', (day, twist, setup) => {
  const { edition, players, board, variants, objective, seed } = dailyDeal(day);
  expect([edition, players, seed, twistOf(day)]).toEqual([3, 1, `daily-${day}`, twist]);
  expect([board, ...variants, objective ?? ''].join(' ').trim()).toBe(setup);
});

test('a deal is a day’s only with all that day’s options, in either edition', () => {
  const deal = dailyDeal('2027-01-09');
  const released = {
    ...deal,
    edition: 2,
    variants: [],
    board: 'eastern',
    seed: 'daily-2026-12-29',
  };
  expect(dayOfDeal(deal)).toBe('2027-01-09');
  expect(dayOfDeal({ ...released, objective: 'high-society' })).toBe('2026-12-29');
  const others = [{ variants: ['easy'] }, { edition: 4 }, { seed: 'other-2027-01-09' }, released];
  expect(others.map((other) => dayOfDeal({ ...deal, ...other }))).toEqual(others.map(() => null));
});
