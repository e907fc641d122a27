import { beforeEach, expect, test, vi } from 'vitest';
import type { Archive } from './format';

vi.stubGlobal('location', { origin: 'http://localhost' });
const { ApiError } = await import('../api/client');

// In the order in which the browser came by them.
const GAMES = ['running-1', 'running-2', 'finished'];
let marked: string[] = [];
let failing = '';
let finishedBytes = 0;

vi.doMock('./packs', () => ({ ownPacks: async () => [] }));
vi.doMock('../daily/attempts', () => ({ archivedStarts: () => [] }));
vi.doMock('../api', () => ({
  ApiError,
  getOptions: async () => ({ max_record_bytes: 1_000_000 }),
  invitationOf: () => null,
  myGames: async () => GAMES.map((id) => ({ id, over: id === 'finished', mine: [0] })),
  playedGames: () => [{ id: 'finished' }, { id: 'forgotten' }],
  rememberedGames: () => GAMES.map((id) => ({ id, tokens: ['key'] })),
}));
vi.doMock('../api/archive', () => ({
  async exportGame(id: string) {
    if (id === failing) throw new ApiError({ code: 'server_fault', params: {}, message: '' });
    if (id !== 'finished') marked.push(id);
    return { record: id === 'finished' ? 'x'.repeat(finishedBytes) : '' };
  },
}));
const { exportAll } = await import('./exporting');
const { MAX_BYTES } = await import('./format');

async function exported() {
  const { file, uncopied } = await exportAll(true, () => {});
  const { games, results } = JSON.parse(await file.text()) as Archive;
  return { copied: games.filter(({ play }) => play).map(({ id }) => id), results, uncopied };
}

beforeEach(() => void ([marked, failing, finishedBytes] = [[], '', 0]));

test('every game is copied, and only a result with no copy travels by itself', async () => {
  expect(await exported()).toEqual({ copied: GAMES, results: [{ id: 'forgotten' }], uncopied: 0 });
});

test.each([
  ['finished', 0, 'server_fault'],
  ['running-1', 0, 'server_fault'],
  ['', MAX_BYTES, 'too_large'],
])('an export that fails marks nothing (%s, %i bytes)', async (id, bytes, code) => {
  [failing, finishedBytes] = [id, bytes];
  await expect(exported()).rejects.toMatchObject({ code });
  expect(marked).toEqual([]);
});

test('once a game is marked, a failure still gives a file with that game in it', async () => {
  failing = 'running-2';
  expect(await exported()).toMatchObject({ copied: ['running-1', 'finished'], uncopied: 1 });
  expect(marked).toEqual(['running-1']);
});

test('a game that might not fit in the file is not marked', async () => {
  finishedBytes = MAX_BYTES - 1000;
  expect(await exported()).toMatchObject({ copied: ['finished'], uncopied: 2 });
  expect(marked).toEqual([]);
});
