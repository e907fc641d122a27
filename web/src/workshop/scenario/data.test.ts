import { expect, test } from 'vitest';
import type { Toolkit } from '../../api/packs';
import { without } from '../entries';
import { changed, type PackData } from '../pack';
import { asPlainPack, asScenario, boardOf, counting, dealtAmount, discsOf } from './data';
import { START, withAllies } from './data';

const PLAIN = {
  name: 'Isle',
  rules: { start_space: [1, 2, 3, 4], old_ones_start: 22, end: 53 },
  start: { gold: 4 },
  story: {},
  boards: { isle: { rows: ['c o1:1', 'c .'], extra: { gold: 1 } } },
  units: { car: {}, train: {} },
  old_ones: { zombies: {}, temple: {} },
  personalities: {},
  variants: { easy: { start: { gold: 6 } } },
} as unknown as PackData;
const starting = (start: object) => changed(asScenario(PLAIN, 'isle'), START, start);

test('a scenario that is made plain again is the pack that it was', () => {
  const told = changed(starting({}), ['story', 'scenario', 'text'], 'Hold on.');
  expect(asPlainPack(told)).toEqual(PLAIN);
});

test('what the start leaves out is as the board and the variants deal it', () => {
  const pack = starting({});
  expect(dealtAmount(pack, 'gold')).toBe(5);
  expect(dealtAmount(changed(pack, ['scenario', 'variants'], ['easy']), 'gold')).toBe(7);
  expect(discsOf(withAllies(pack, 1)).join(' ')).toBe('0,2 1,2 old_ones,22');
});

test("an ally's goods can be set before the player's", () => {
  const pack = changed(starting({}), [...START, 'players', 2, 'gold'], 9);
  expect(pack.scenario!.start!.players).toEqual([{}, {}, { gold: 9 }]);
});

test('an ally who goes takes all that is theirs, and one who comes joins the player', () => {
  const pack = withAllies(
    starting({
      time: [
        [1, 7],
        [0, 9],
        ['old_ones', 22],
      ],
      players: [{ port: 'a1' }, { port: 'a2' }],
      old_ones: [{ hex: 'b1', kind: 'temple', damage: { 0: 1, 1: 2 } }],
    }),
    0,
  );
  const { players, old_ones: tiles } = pack.scenario!.start!;
  expect([players, tiles![0]!.damage]).toEqual([[{ port: 'a1' }], { 0: 1 }]);
  expect(withAllies(pack, 1).scenario!.start!.time!.join(' ')).toBe('0,9 old_ones,22 1,9');
});

test('what leaves the pack leaves its start', () => {
  const pack = starting({
    players: [{ army: { car: 1, train: 2 }, trophies: ['temple', 'zombies'] }],
    old_ones: [{ hex: 'b1', kind: 'temple' }, { hex: 'b1' }],
    unseen: { 1: { temple: 1, zombies: 2 } },
  });
  expect(without(without(pack, 'old_ones', 'temple'), 'units', 'car').scenario!.start).toEqual({
    players: [{ army: { train: 2 }, trophies: ['zombies'] }],
    old_ones: [{ hex: 'b1' }],
    unseen: { 1: { zombies: 2 } },
  });
});

test('the map draws only what is on it', () => {
  const tracks = ['a1-b1', 'a1-b1', 'a1-b2', 'a1'];
  const { players, old_ones: tiles } = boardOf(
    starting({ players: [{ port: 'z9', tracks }], old_ones: [{ hex: 'b2' }, { hex: 'b1' }] }),
  );
  expect(players).toEqual([{ port: null, tracks: ['A1-B1'], farms: {} }]);
  expect(tiles).toMatchObject([{ hex: 'B1', level: 1, face_up: false }]);
});

test('a condition keeps only the keys that its new count takes', () => {
  const toolkit = {
    conditions: {
      old_one: { of: 'old_ones', hexes: true },
      trophy: { of: 'old_ones', hexes: false },
      reached: { of: null, hexes: true },
    },
  } as unknown as Toolkit;
  const before = { count: 'old_one', of: 'temple', hexes: ['b1'], at_most: 0 };
  expect(['trophy', 'reached'].map((count) => counting(before, count, toolkit))).toEqual([
    { count: 'trophy', of: 'temple', at_most: 0 },
    { count: 'reached', hexes: ['b1'], at_most: 0 },
  ]);
});
