import { expect, test } from 'vitest';
import type { Played } from '../api';
import { outlineOf } from '../art/outlines';
import { has } from '../i18n';
import { FEAT_ICONS, featsOf, type FeatId } from './feats';
import { played } from './played.test-support';

const boards = { eastern: ['cordon', 'treasury'], western: ['cordon', 'iron-road'] };
const all = (games: Played[]) => featsOf(games, { boards });
const feat = (id: FeatId, games: Played[]) => all(games).find((each) => each.id === id)!;

test('each feat has words, and an icon of its own', () => {
  for (const id of Object.keys(FEAT_ICONS)) {
    expect([id, has(`feat.${id}`), has(`feat.${id}.how`)]).toEqual([id, true, true]);
  }
  const icons = [...Object.values(FEAT_ICONS), 'no-such-icon'].map((name) => outlineOf(name)[1]);
  expect(new Set(icons).size).toBe(icons.length);
});

test('none comes with a plain win', () => {
  expect(all([played(30, { objective: 'cordon' })]).filter(({ by }) => by)).toEqual([]);
});

test('a feat belongs to the first game that earned it fairly', () => {
  const unfair: Partial<Played>[] = [
    { assisted: true },
    { edition: null, pack: 'Mine' },
    { source: 'record' },
  ];
  const games = [...unfair, {}, {}].map((more) => played(1, { feats: ['cthulhu'], ...more }));
  expect(feat('cthulhu', games).by?.id).toBe(games[3]!.id);
});

test('a loss ends a run of wins, and an assisted game neither ends it nor adds to it', () => {
  const assisted = true;
  const games = [played(30), played(30), played(1), played(30), played(30, { assisted })];
  games.push(played(1, { assisted }), played(30));
  expect(feat('hat_trick', games)).toMatchObject({ by: null, done: 2, of: 3 });
  games.push(played(30), played(1));
  expect(feat('hat_trick', games).by?.id).toBe(games.at(-2)!.id);
});

test('each board and objective counts once, and only if it is won with the port standing', () => {
  const western = { board: 'western', objective: 'iron-road' };
  const games = [played(30, { objective: 'cordon' }), played(30, { objective: 'cordon' })];
  games.push(played(1, western), played(30, { ...western, fallen: 0 }));
  expect(feat('every_board', games)).toMatchObject({ by: null, done: 1, of: 2 });
  games.push(played(30, western));
  expect(feat('every_board', games).by?.id).toBe(games.at(-1)!.id);
  expect(feat('every_objective', games)).toMatchObject({ by: null, done: 2, of: 3 });
});

test.each(['insane', 'coop'] as const)('%s needs a win with that variant', (id) => {
  const game = (score: number) => played(score, { variants: [id], players: 2 });
  expect([feat(id, [game(1)]).done, feat(id, [game(30)]).done]).toEqual([0, 1]);
});
