import { expect, test, vi } from 'vitest';
import type { Options } from '../api';
import type { Challenge } from './challenge';

vi.stubGlobal('location', { origin: 'http://localhost' });
const { accept, challengeFor, challengeIn, challengePath, checkOffered, isChallenge } =
  await import('./challenge');

const deal = {
  edition: 3,
  players: 1,
  board: 'eastern',
  variants: ['easy'],
  objective: 'cordon',
  seed: '7',
};
const ada: Challenge = { deal, margin: 12, fallen: false, assisted: false, name: 'Ada' };
const queryOf = (more: Partial<Challenge> = {}) =>
  challengePath({ ...ada, ...more }).split('?')[1]!;
const refusal = (code: string) => expect.objectContaining({ code }) as Error;

test('the documented link keeps its meaning', () => {
  const query =
    'edition=3&board=eastern&variant=easy&objective=cordon&seed=7&margin=12&name=Ada&check=1617690e';
  expect(queryOf()).toBe(query);
  expect(challengeIn(`?${query}`)).toEqual(ada);
});

test('any seed, name and order of variants come through a chat as they were sent', () => {
  const sent = {
    deal: { ...deal, variants: ['restless', 'easy'], objective: null, seed: ' 袋鼠 &margin=9#+%' },
    margin: -31,
    fallen: true,
    assisted: true,
    name: '<b>{x}</b> 🦘',
  };
  const query = queryOf(sent);
  for (const arrived of [query, `${query}.`, `${query}&from=chat`, query.replaceAll('+', '%20')]) {
    expect(challengeIn(arrived)).toEqual(sent);
  }
});

test('a link that is cut short anywhere is refused as such', () => {
  const query = queryOf();
  for (let length = 0; length < query.length; length++) {
    expect(() => challengeIn(query.slice(0, length))).toThrow(refusal('challenge_cut_off'));
  }
});

test.each([
  [queryOf().replace('seed=7', 'seed=8'), 'challenge_damaged'],
  [queryOf().replace('variant=easy&', ''), 'challenge_damaged'],
  [queryOf({ margin: 1.5 }), 'challenge_damaged'],
  [queryOf({ margin: 1e9 }), 'challenge_damaged'],
  [queryOf({ deal: { ...deal, seed: '' } }), 'challenge_damaged'],
  [`${queryOf()}&x=${'x'.repeat(5000)}`, 'challenge_too_long'],
])('bad link %# is refused', (query, code) => {
  expect(() => challengeIn(query)).toThrow(refusal(code));
  expect(isChallenge(query)).toBe(false);
});

test('a name is one short line that cannot turn the sentence round', () => {
  expect(challengeIn(queryOf({ name: ' A\n\u202eda\0 ' })).name).toBe('A da');
  expect(challengeIn(queryOf({ name: '🦘'.repeat(99) })).name).toBe('🦘'.repeat(40));
});

test('a deal that this version cannot make is refused', () => {
  const offered = { edition: 3, boards: { eastern: ['cordon'] }, variants: ['easy'], max_seed: 9 };
  const check = (more: object) => () =>
    checkOffered({ ...deal, ...more }, offered as unknown as Options);
  expect(check({})).not.toThrow();
  for (const more of [
    { edition: 4 },
    { board: 'constructor' },
    { variants: ['x'] },
    { objective: '' },
  ]) {
    expect(check(more)).toThrow(refusal('challenge_unknown'));
  }
});

test('a game has the last challenge that was taken up for its very deal', () => {
  accept(ada);
  accept({ ...ada, name: 'Ben' });
  expect(challengeFor(deal)?.name).toBe('Ben');
  expect(challengeFor({ ...deal, variants: [] })).toBeUndefined();
});
