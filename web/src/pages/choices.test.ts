import { expect, test } from 'vitest';
import type { Options } from '../api';
import { dealIn, dealPath } from '../shell/deals';
import { allowed, choicesFor, gameOf, playsDeal, seatNames, type Choices } from './choices';

const options: Options = {
  edition: 3,
  editions: [3, 2, 1],
  boards: { eastern: ['cordon', 'phosphate-king'], western: ['cordon'] },
  variants: ['easy', 'hard', 'insane', 'coop', 'restless'],
  bots: ['random', 'easy'],
  max_players: 4,
  max_seed: 200,
  max_name: 40,
  max_record_bytes: 1000,
};
const ada = { name: 'Ada', bot: null };
const solo: Choices = {
  board: 'eastern',
  seats: [ada],
  difficulty: 'normal',
  objective: 'random',
  variants: [],
};

test('junk becomes choices that can be played', () => {
  const junk = {
    board: 'constructor',
    seats: [null, { name: 7, bot: 'gone' }],
    difficulty: '?',
    objective: '?',
    variants: [3, 'restless'],
  };
  expect(allowed(junk as unknown as Choices, options)).toEqual({
    ...solo,
    seats: [
      { name: '', bot: null },
      { name: '', bot: 'easy' },
    ],
    variants: ['restless'],
  });
});

test('co-op needs company, and an objective needs solitude and its board', () => {
  const wanted = { ...solo, objective: 'phosphate-king', variants: ['coop'] };
  const game = (more: Partial<Choices>) =>
    gameOf(allowed({ ...wanted, ...more }, options), options);
  expect(game({})).toMatchObject({ variants: [], objective: 'phosphate-king' });
  expect(game({ seats: [ada, ada] })).toMatchObject({ variants: ['coop'], objective: null });
  expect(game({ board: 'western' }).objective).toBe('cordon');
});

test('a board is left for one that has room for the players', () => {
  const three = { ...solo, board: 'western', seats: [ada, ada, ada] };
  const chosen = (room: Record<string, number>) => {
    const { board, seats } = allowed(three, { ...options, room });
    return [board, seats.length];
  };
  expect(chosen({ western: 3 })).toEqual(['western', 3]);
  expect(chosen({ western: 2 })).toEqual(['eastern', 3]);
  expect(chosen({ eastern: 1, western: 2 })).toEqual(['western', 2]);
});

test('a seed settles the random objective', () => {
  const drawn = (seed: string) =>
    new Set(Array.from({ length: 50 }, () => gameOf(solo, options, seed).objective));
  expect([drawn('a'), drawn(' b ')]).toEqual([new Set(['phosphate-king']), new Set(['cordon'])]);
});

test('every seat has a name of its own', () => {
  const bot = { name: 'left over', bot: 'easy' };
  expect(seatNames([ada, { name: ' ', bot: null }, bot, bot])).toEqual([
    'Ada',
    'Player 2',
    'Easy bot 1',
    'Easy bot 2',
  ]);
});

test('a link gives back its deal, and any change to it is noticed', () => {
  const deal = {
    edition: 1,
    players: 2,
    board: 'western',
    variants: ['restless', 'hard'],
    objective: null,
    seed: '袋鼠 & #1',
  };
  expect(dealIn(new URL(dealPath(deal), 'http://localhost').search)).toEqual(deal);
  const choices = choicesFor(deal, [ada], options);
  expect(playsDeal(choices, deal.seed, deal)).toBe(true);
  expect(playsDeal({ ...choices, difficulty: 'easy' }, deal.seed, deal)).toBe(false);
  const unknown = { ...deal, board: 'atlantis' };
  expect(playsDeal(choicesFor(unknown, [ada], options), deal.seed, unknown)).toBe(false);
});

test('a link that names no edition means the second', () => {
  expect(dealIn('?players=1&board=eastern&seed=7')?.edition).toBe(2);
});

test('a new game names the edition that was offered', () => {
  expect(gameOf(solo, options).edition).toBe(3);
});
