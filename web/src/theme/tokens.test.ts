import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const tokens = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
const components = import.meta.glob<string>('../**/*.svelte', {
  eager: true,
  query: '?raw',
  import: 'default',
});

test("no component spells out a colour of the theme's papers", () => {
  const papers = [...tokens.matchAll(/--(?:sheet|paper[\w-]*): (#\w+)/g)].map((token) => token[1]!);
  expect(tokens).toContain('--sheet:');
  const spelt = Object.entries(components).flatMap(([file, text]) =>
    papers.filter((colour) => text.includes(colour)).map((colour) => `${file}: ${colour}`),
  );
  expect(spelt).toEqual([]);
});
