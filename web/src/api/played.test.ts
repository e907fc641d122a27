import { beforeEach, expect, test } from 'vitest';
import { played } from '../record/played.test-support';
import { store } from '../shell/stored.svelte';
import { addPlayed, erasePlayed, keepPlayed, playedGames } from './played';
import type { Summary } from './types';

function summary(score: number, more: Partial<Summary> = {}): Summary {
  const seats = [{ name: 'Ada', bot: null }];
  return { ...played(score), feats: undefined, over: true, seats, ...more } as Summary;
}
const unfinished = { over: false, result: null };
const scores = () => playedGames().map((game) => game.result?.scores[0]);

beforeEach(() => store.change('auztralia.played', () => undefined));

test('a result outlasts its game, with no name and with only the feats of one’s own seats', () => {
  const game = summary(30, { mine: [1], feats: [['cthulhu'], ['narrow']] });
  keepPlayed([game, summary(5)]);
  keepPlayed([]);
  expect(playedGames().map(({ feats }) => feats)).toEqual([['narrow'], []]);
  expect(JSON.stringify(playedGames())).not.toContain('Ada');
  erasePlayed(game);
  expect(scores()).toEqual([5]);
});

test('a game that is rewound loses its result', () => {
  const game = summary(30);
  keepPlayed([game]);
  keepPlayed([{ ...game, ...unfinished, deal: null }]);
  expect(scores()).toEqual([]);
});

test('only the first game of a deal is unassisted, even if it was given up and forgotten', () => {
  keepPlayed([summary(0, { ...unfinished, deal: 'a' })]);
  keepPlayed([{ deal: 'a' }, {}, { deal: null }, { deal: null }].map((more) => summary(9, more)));
  expect(playedGames().map((game) => game.assisted)).toEqual([false, true, false, false, false]);
});

test('copies of a game count once, however they come, and a finished one stands for all', () => {
  const game = summary(30);
  keepPlayed([{ ...game, ...unfinished }]);
  const elsewhere = [{ ...played(30), created: game.created, deal: game.deal }, played(7)];
  expect([addPlayed(elsewhere), addPlayed(elsewhere)]).toEqual([2, 0]);
  keepPlayed([{ ...game, ...unfinished }]);
  expect(scores()).toEqual([30, 7]);
  keepPlayed([{ ...game, id: 'copy' }]);
  expect(playedGames()).toMatchObject([{ id: 'copy', assisted: false }, {}]);
});
