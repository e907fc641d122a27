import { afterEach, expect, test, vi } from 'vitest';
import { stored } from './stored.svelte';

function storage(saved: Record<string, string>) {
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => saved[key] ?? null,
    setItem: (key: string, value: string) => (saved[key] = value),
  });
}

afterEach(() => vi.unstubAllGlobals());

test('a value outlives the page', () => {
  storage({});
  stored('order', ['car']).value = ['train', 'car'];
  expect(stored('order', []).value).toEqual(['train', 'car']);
});

test.each(['', '{', 'null', '7', '"car"', '{}'])('junk (%j) gives the fallback', (junk) => {
  storage({ order: junk });
  expect(stored('order', ['car']).value).toEqual(['car']);
});

test('an object keeps its sound fields, and gains the missing ones', () => {
  storage({ choices: '{"board": "western", "seats": 3, "car": 2}' });
  const { value } = stored('choices', { board: 'eastern', seats: [], sound: true });
  expect(value).toEqual({ board: 'western', seats: [], sound: true, car: 2 });
});

test('with storage blocked, a value lasts as long as the page', () => {
  const blocked = () => {
    throw new Error('blocked');
  };
  vi.stubGlobal('localStorage', { getItem: blocked, setItem: blocked });
  const sound = stored('sound', true);
  sound.value = false;
  expect(sound.value).toBe(false);
});
