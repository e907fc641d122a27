import { expect, test } from 'vitest';
import english from '../i18n/en/names.json';
import icons from './icons.json';
import { nameOf } from './names';
import { outlineOf } from './outlines';
import { shortened } from './plugin';

const { ui, ...pieces } = icons;

test('everything that has art has a name, and the other way round', () => {
  const drawn = Object.entries(pieces).flatMap(([group, ids]) =>
    Object.keys(ids).map((id) => `name.${group}.${id}`),
  );
  const named = Object.keys(english).filter((key) => key.split('.')[1]! in pieces);
  expect(drawn.sort()).toEqual(named.sort());
});

test('no two icons share a name or a picture', () => {
  const names = [ui, ...Object.values(pieces)].flatMap((group) => Object.keys(group));
  expect(new Set(names.map((name) => outlineOf(name)[1])).size).toBe(names.length);
});

test("an id from another pack gets its group's stand-in, and a readable name", () => {
  expect(outlineOf('deep-one', 'old_one')).toBe(outlineOf('old_ones'));
  expect(outlineOf('close', 'personality')).toBe(outlineOf('person'));
  expect(outlineOf('constructor')).toBe(outlineOf('help'));
  expect(nameOf('old_one', 'deep-one')).toBe('Deep one');
  expect(nameOf('unit', 'car')).toBe('Armoured car');
});

test('a picture is rounded to whole units, and the errors do not add up', () => {
  expect(outlineOf('kangaroo')[1]).not.toContain('.');
  expect(shortened(`M0 0${'l.4 1'.repeat(5)}`, 512)).toBe('M0 0l0 1 1 1 0 1 1 1 0 1');
});
