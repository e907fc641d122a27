import { afterEach, expect, test, vi } from 'vitest';
import { has, list, locale, t } from '.';
import { Translator } from './translator';

afterEach(async () => {
  vi.restoreAllMocks();
  await locale.set('en');
});

test('switching language changes messages and lists', async () => {
  expect([t('language.label'), list(['a', 'b'])]).toEqual(['Language', 'a and b']);
  await locale.set('zh');
  expect([t('language.label'), list(['a', 'b'])]).toEqual(['语言', 'a和b']);
});

test('of two quick choices the later wins', async () => {
  await Promise.all([locale.set('zh'), locale.set('en')]);
  expect(locale.get()).toBe('en');
});

test('a missing message is reported, and shown as its key', () => {
  const report = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(has('no.such.key')).toBe(false);
  expect(t('no.such.key')).toBe('no.such.key');
  expect(report).toHaveBeenCalledOnce();
});

test("a player's name is never read as a message", () => {
  const message = '{name} has {count, plural, one {# farm} other {# farms}}';
  const translator = new Translator('en', new Map([['farms', message]]));
  expect(translator.format('farms', { name: '{count}<b>', count: 1 })).toBe(
    '{count}<b> has 1 farm',
  );
});
