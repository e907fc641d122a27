import { expect, test } from 'vitest';
import { languages, locale } from '../i18n';
import { recordings } from '../scene/recordings.test-support';
import { articlesOf, CHAPTERS, introduction, search } from './articles';

const pack = recordings(1)[0]!.components;
const topics = (query: string, from = pack) =>
  search(articlesOf(from), query).map(({ chapter, id }) => `${chapter}:${id}`);

test.each(languages)('every article is written in %s', async (language) => {
  await locale.set(language);
  const texts = articlesOf(pack).flatMap(({ title, text }) => [title, ...text]);
  for (const text of [...texts, ...CHAPTERS.map((chapter) => introduction(chapter, pack))]) {
    expect(text).not.toMatch(language === 'zh' ? /[A-Za-z]/ : /[_{}]|reference\.|undefined/);
  }
});

test('every piece and card of the pack has an article', () => {
  const ids = articlesOf(pack).flatMap(({ id, twins }) => twins ?? id);
  const { time, units, old_ones, personalities, revelations, old_one_cards, objectives } = pack;
  const parts = [time, units, old_ones, personalities, revelations, old_one_cards, objectives];
  expect(ids).toEqual(expect.arrayContaining(parts.flatMap(Object.keys)));
});

test('a search forgives case, width and hyphens, and puts titles first', async () => {
  await locale.set('en');
  expect(topics('  MIGO ')).toEqual(['old_one:mi-go']);
  expect(topics('ａｉｒｓｈｉｐ')[0]).toBe('unit:airship');
  expect(topics('airship (')).not.toContain('unit:airship');
  await locale.set('zh');
  expect(topics('神志')).toContain('rule:combat');
});

test('the rules quote the pack’s own numbers', async () => {
  await locale.set('en');
  const changed = { ...pack, rules: { ...pack.rules, sanity: 77 } };
  expect(topics('77 sanity', changed)).toEqual(['rule:combat']);
});
