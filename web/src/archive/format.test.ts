import { expect, test, vi } from 'vitest';
import { played, tried } from '../record/played.test-support';

vi.stubGlobal('location', { origin: 'http://localhost' });
const { MAX_BYTES, parseArchive, readArchive, writeArchive } = await import('./format');

const archive = {
  games: [{ id: 'a1', tokens: ['key-1'] }],
  results: [played(30, { feats: ['cthulhu'] }), played(0, { result: null }), tried('a', 'gold')],
  packs: [{ text: 'name = "袋鼠 🦘 Großer"\n', created: 1 }],
};
const file = { kind: 'AuZtralia archive', version: 1, ...archive };

test('what is written is ASCII, and reads back the same', async () => {
  const text = await writeArchive(archive).text();
  expect(text).toMatch(/^[\n -~]+$/);
  expect(parseArchive(text)).toEqual(file);
});

test.each([
  ['AuZtralia record\nformat: 1', 'not_an_archive', undefined],
  ['[]', 'not_an_archive', undefined],
  [JSON.stringify(file).slice(0, -9), 'damaged_archive', undefined],
  [{ version: 2, games: 'in another shape' }, 'newer_archive', undefined],
  [{ version: '1' }, 'bad_archive', 'version'],
  [{ packs: null }, 'bad_archive', 'packs'],
  [{ games: [null] }, 'bad_archive', 'games[0].id'],
  [{ games: [{ id: '../a', tokens: [] }] }, 'bad_archive', 'games[0].id'],
  [{ games: [{ id: 'a', tokens: ['钥匙'] }] }, 'bad_archive', 'games[0].tokens'],
  [{ games: [{ id: 'a', tokens: [], Play: {} }] }, 'bad_archive', 'games[0].Play'],
  [{ packs: [{ text: '', created: 1e20 }] }, 'bad_archive', 'packs[0].created'],
  [{ results: [{}] }, 'bad_archive', 'results[0].id'],
  [{ results: [played(1, { mine: [1] })] }, 'bad_archive', 'results[0].mine'],
  [{ results: [played(1, { players: 2 })] }, 'bad_archive', 'results[0].result'],
  [{ results: [played(0.5)] }, 'bad_archive', 'results[0].result'],
  [{ results: [{ ...played(1), names: { boards: 1 } }] }, 'bad_archive', 'results[0].names'],
  [{ results: [tried('a', 'tin' as 'gold')] }, 'bad_archive', 'results[0].result'],
  [{ results: [{ ...played(1), scenario: { id: 'a' } }] }, 'bad_archive', 'results[0].scenario'],
])('%j is refused as %s', (given, code, place) => {
  const text = typeof given === 'string' ? given : JSON.stringify({ ...file, ...given });
  const params = place ? { place } : {};
  expect(() => parseArchive(text)).toThrow(expect.objectContaining({ code, params }));
});

test('a file that is too large is neither read nor written', async () => {
  const text = 'x'.repeat(MAX_BYTES + 1);
  const tooLarge = expect.objectContaining({ code: 'too_large' });
  await expect(readArchive(new Blob([text]))).rejects.toEqual(tooLarge);
  expect(() => writeArchive({ ...archive, packs: [{ text, created: 1 }] })).toThrow(tooLarge);
});
