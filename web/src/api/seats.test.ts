import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { forget, remember, rememberedGames, tokensOf } from './seats';

let saved: Map<string, string>;

beforeEach(() => {
  saved = new Map([['language', 'zh']]);
  vi.stubGlobal('localStorage', {
    get length() {
      return saved.size;
    },
    key: (index: number) => [...saved.keys()][index],
    getItem: (key: string) => saved.get(key) ?? null,
    setItem: (key: string, value: string) => saved.set(key, value),
    removeItem: (key: string) => saved.delete(key),
  });
});

afterEach(() => vi.unstubAllGlobals());

test('watching a game again keeps its seats, until it is forgotten', () => {
  remember('g', ['a', null]);
  remember('g');
  expect(rememberedGames()).toEqual([{ id: 'g', tokens: ['a'] }]);
  forget('g');
  expect([...saved.keys()]).toEqual(['language']);
});

test('a damaged entry holds no seat', () => {
  saved.set('auztralia.game.g', '{');
  expect(tokensOf('g')).toEqual([]);
});

test('with storage full, seats last for the page', () => {
  localStorage.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  remember('full', ['a']);
  expect(tokensOf('full')).toEqual(['a']);
  forget('full');
});
