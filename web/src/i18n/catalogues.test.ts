import { describe, expect, test } from 'vitest';
import { bestLanguage, languages, loadMessages } from './catalogues';
import { compile } from './translator';

const catalogueTexts = import.meta.glob<string>('./*/**/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const sources = import.meta.glob<string>(['../**/*.{ts,svelte}', '!../**/*.{test,d}.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const english = await loadMessages('en');

type Elements = ReturnType<ReturnType<typeof compile>['getAst']>;

function placeholdersIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    const isText = Number(element.type) === 0;
    if (isText || !('value' in element)) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap((branch) => placeholdersIn(branch.value))];
  });
}

function placeholders(message: string, language: string): string {
  return [...new Set(placeholdersIn(compile(message, language).getAst()))].sort().join(', ');
}

/** Read from the text, because JSON.parse silently drops the first of two equal keys. */
function keysIn(json: string): string[] {
  const strings = [...json.matchAll(/"((?:[^"\\]|\\.)*)"(\s*:)?/g)];
  return strings.filter((match) => match[2]).map((match) => match[1]!);
}

describe.each(languages)('the %s catalogues', async (language) => {
  const messages = await loadMessages(language);

  test('have exactly the English keys', () => {
    const missing = [...english.keys()].filter((key) => !messages.has(key));
    const extra = [...messages.keys()].filter((key) => !english.has(key));
    expect({ missing, extra }).toEqual({ missing: [], extra: [] });
  });

  test('hold only ICU messages that parse', () => {
    for (const [key, message] of messages) {
      expect.soft(message, key).toBeTypeOf('string');
      expect.soft(() => compile(message, language), key).not.toThrow();
    }
  });

  test('use the same placeholders as English', () => {
    for (const [key, message] of messages) {
      const original = english.get(key) ?? message;
      expect.soft(placeholders(message, language), key).toBe(placeholders(original, 'en'));
    }
  });

  test('define no key twice', () => {
    const keys = Object.entries(catalogueTexts)
      .filter(([path]) => path.startsWith(`./${language}/`))
      .flatMap(([, text]) => keysIn(text));
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
    expect(keys).toHaveLength(messages.size);
  });
});

test('every key that the source spells out exists', () => {
  const uses = Object.entries(sources).flatMap(([file, text]) =>
    [...text.matchAll(/\bt\(\s*(['"`])([^'"`$]+)\1\s*[,)]/g)].map((use) => ({
      file,
      key: use[2]!,
    })),
  );
  expect(uses.length).toBeGreaterThan(0);
  expect(uses.filter(({ key }) => !english.has(key))).toEqual([]);
});

test.each([
  [['zh-CN', 'en'], 'zh'],
  [['xx', 'ZH-Hans-CN'], 'zh'],
  [['en-AU', 'zh'], 'en'],
  [['xx'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wanted, language) => {
  expect(bestLanguage(wanted)).toBe(language);
});
