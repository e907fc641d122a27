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

test('later messages come only when needed, and outlast a switch that is under way', async () => {
  vi.resetModules();
  const fresh = await import('.');
  await fresh.locale.start();
  expect(fresh.has('record.solo')).toBe(false);
  await Promise.all([fresh.locale.set('zh'), fresh.locale.need('record')]);
  expect(fresh.t('record.solo')).toBe('单人');
  await fresh.locale.set('en');
  expect([fresh.t('record.solo'), fresh.has('feat.cthulhu')]).toEqual(['Solo', false]);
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
