import { expect, test, vi } from 'vitest';
import { locale } from '../i18n';
import { nameOf } from './names';
import { outlineOf } from './outlines';

vi.mock('./pack.svelte', () => ({
  packInUse: () => ({
    units: { infantry: {}, tank: {}, camel: {} },
    old_ones: {},
    names: {
      units: {
        infantry: { en: 'Diggers' },
        tank: { fr: 'Char', 'zh-cn': '坦克' },
        camel: { fr: 'Chameau', en: 'Camel corps' },
      },
      personalities: { banker: 'McDuck' },
    },
  }),
}));

test.each([
  ['en', ['Diggers', 'Char', 'Camel corps', 'McDuck']],
  ['zh', ['步兵', '坦克', 'Camel corps', 'McDuck']],
])("a pack's names in %s, or the nearest", async (language, names) => {
  await locale.set(language);
  const units = ['infantry', 'tank', 'camel'].map((unit) => nameOf('unit', unit));
  expect([...units, nameOf('personality', 'banker')]).toEqual(names);
});

test("a pack's new units look different from each other", () => {
  const pictures = ['infantry', 'tank', 'camel', 'stray'].map((unit) => outlineOf(unit, 'unit'));
  expect(new Set(pictures).size).toBe(4);
});
