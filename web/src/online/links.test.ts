import { expect, test } from 'vitest';
import { isLoopback, linkTo, secretIn } from './links';

test('a secret goes in the part of a link that no server sees, and comes out again', () => {
  const secret = { kind: 'seat', value: 'a-B_9' } as const;
  const link = new URL(linkTo('http://club.example/', 'abc', secret));
  expect(link.pathname + link.search).toBe('/game/abc');
  expect(secretIn(link.hash)).toEqual(secret);
  expect(secretIn(`${link.hash}).`)).toEqual(secret);
});

test.each(['', '#', '#seat=', '#other=abc'])('%j holds no secret', (hash) => {
  expect(secretIn(hash)).toBeNull();
});

test('only this machine is loopback', () => {
  const names = ['localhost', '127.0.0.1', '[::1]', '192.168.1.5', '127.club.example'];
  expect(names.map(isLoopback)).toEqual([true, true, true, false, false]);
});
