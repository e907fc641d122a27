import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connection } from './connection.svelte';
import type { LiveGame, Update } from './live.svelte';
import type { LiveMessage, LogEntry, Message, Table } from './types';

class FakeSocket {
  static all: FakeSocket[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  hello: unknown;
  readonly url: string;

  constructor(url: string) {
    this.url = url;
    FakeSocket.all.push(this);
  }
  send(text: string) {
    this.hello = JSON.parse(text);
  }
  close() {}
}

const STORAGE = { code: 'storage_failed', params: {}, message: 'No.' };
const fetched = vi.fn<(request: Request) => Promise<Response>>();
let game: LiveGame;
let updates: Update[];

const socket = () => FakeSocket.all.at(-1) as FakeSocket;
const hear = (message: LiveMessage) => socket().onmessage?.({ data: JSON.stringify(message) });
const push = (next: Table) => hear({ type: 'table', table: next });
const steps = (entries: LogEntry[] | undefined) => entries?.map((entry) => entry.step);

/** A table whose log keeps `start` entries and adds one for each of these steps. */
function table(version: number, since: number | null, start: number, added: number[]): Table {
  const entries = added.map((step) => ({ step, event: { type: 'turn', seat: 0 } }));
  const fresh = since === null ? entries.length : start;
  return { version, mine: [0], log: { since, start, fresh, entries } } as Table;
}

async function skipPausesUntil(done: () => boolean) {
  while (!done()) await vi.advanceTimersByTimeAsync(100);
}

beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal('location', { origin: 'http://localhost' });
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('fetch', fetched.mockReset());
  vi.spyOn(connection, 'checkForUpgrade').mockResolvedValue();
  FakeSocket.all = [];
  const api = await import('./index');
  api.remember('g', ['secret', null]);
  game = new api.LiveGame('g');
  updates = [];
  game.onUpdate((update) => updates.push(update));
  socket().onopen?.();
  push(table(1, null, 0, [0, 1]));
});

afterEach(() => {
  game.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('tokens go in the first message, and the past is not news', () => {
  expect(socket().url).toBe('ws://localhost/api/ui/games/g/live');
  expect(socket().hello).toEqual({ tokens: ['secret'], since: null });
  expect([game.status, steps(game.events), updates[0]?.fresh]).toEqual(['live', [0, 1], []]);
});

test('changes are laid over the last table of the socket, whatever a request has brought', async () => {
  const seen = (version: number, view: object) => ({ ...table(version, version - 1, 2, []), view });
  const change = (next: object) =>
    socket().onmessage?.({ data: JSON.stringify({ type: 'changes', table: next }) });
  const [ada, ben, richer] = [{ gold: 1 }, { gold: 2 }, { gold: 3 }];
  push(seen(2, { to_move: 0, fallen: 1, display: ['a'], players: [ada, ben] }) as Table);
  fetched.mockResolvedValue(Response.json(seen(3, { display: ['b'], players: [ben, ben] })));
  await game.play('fight');
  change(seen(4, { fallen: null, players: [null, richer] }));
  change(seen(5, { to_move: 1, players: [null, null] }));
  const view = { to_move: 1, fallen: null, display: ['a'], players: [ada, richer] };
  expect([game.table?.version, game.table?.view]).toEqual([5, view]);
});

test('a double click under lag plays once, even if the socket is quicker', async () => {
  const next = table(2, 1, 2, [2]);
  fetched.mockImplementation(
    () => new Promise((resolve) => setTimeout(() => resolve(Response.json(next)), 3000)),
  );
  const first = game.play('fight');
  push(next);
  expect(await game.play('fight')).toBe(false);
  await vi.advanceTimersByTimeAsync(3000);
  expect(await first).toBe(true);
  expect(fetched).toHaveBeenCalledOnce();
  const request = fetched.mock.calls[0]?.[0];
  expect(request?.headers.get('Authorization')).toBe('Bearer secret');
  expect(await request?.json()).toEqual({ version: 1, moves: ['fight'] });
  expect(updates.map((update) => steps(update.fresh))).toEqual([[], [2]]);
});

test('events that came by request are not news again by socket', async () => {
  fetched.mockResolvedValue(Response.json(table(2, 1, 2, [2])));
  await game.play('retrieve');
  push(table(3, 1, 2, [2, 3]));
  expect(steps(game.events)).toEqual([0, 1, 2, 3]);
  expect([steps(updates.at(-1)?.fresh), updates.at(-1)?.tookBack]).toEqual([[3], false]);
});

test('an undo shortens the log, and an older version is ignored', () => {
  push(table(3, 1, 1, []));
  push(table(2, 1, 2, [2]));
  expect([game.table?.version, steps(game.events)]).toEqual([3, [0]]);
  expect(updates.at(-1)?.tookBack).toBe(true);
});

test('a stale tab is refused and catches up', async () => {
  const stale = { code: 'stale_version', params: { version: 2 }, message: 'Moved on.' };
  fetched.mockResolvedValueOnce(Response.json(stale, { status: 409 }));
  fetched.mockResolvedValueOnce(Response.json(table(2, 1, 2, [2])));
  expect(await game.undo()).toBe(false);
  expect([game.error?.code, game.table?.version, game.busy]).toEqual(['stale_version', 2, false]);
});

test.each([
  ['no answer', () => Promise.reject(new TypeError('Failed to fetch'))],
  ["a proxy's page", () => Promise.resolve(new Response('Bad gateway', { status: 502 }))],
  ['a storage failure', () => Promise.resolve(Response.json(STORAGE, { status: 503 }))],
])('after %s a move is sent again under the same key, until it is answered', async (_, lost) => {
  fetched.mockImplementation(lost);
  const playing = game.play('fight');
  await skipPausesUntil(() => fetched.mock.calls.length > 2);
  expect([game.busy, game.error, connection.repeating.length]).toEqual([true, null, 1]);
  fetched.mockImplementation(() => Promise.resolve(Response.json(table(2, 1, 2, [2]))));
  await skipPausesUntil(() => !game.busy);
  expect([await playing, game.error, game.table?.version]).toEqual([true, null, 2]);
  expect(connection.repeating).toEqual([]);
  const keys = fetched.mock.calls.map(([request]) => request.headers.get('Idempotency-Key'));
  expect([...new Set(keys)]).toEqual([expect.stringMatching(/^[0-9a-f]{48}$/)]);
});

test.each([
  ['a drop', () => socket().onclose?.()],
  ['silence', () => vi.advanceTimersByTime(25_000)],
  ['sleep', () => document.dispatchEvent(new Event('visibilitychange'))],
])('it connects again after %s, and asks only for what it missed', (_, mishap) => {
  mishap();
  vi.advanceTimersByTime(250);
  expect(FakeSocket.all).toHaveLength(2);
  socket().onopen?.();
  expect(socket().hello).toEqual({ tokens: ['secret'], since: 1 });
  push(table(2, 1, 2, [2]));
  expect([game.status, steps(updates.at(-1)?.fresh)]).toEqual(['live', [2]]);
});

test('it follows a server that was restored from a backup', () => {
  game.reconnect();
  socket().onopen?.();
  push(table(0, null, 0, [0]));
  expect([game.table?.version, steps(game.events)]).toEqual([0, [0]]);
});

test('it gives up on a game that does not exist', () => {
  hear({ type: 'error', error: { code: 'no_such_game', params: {}, message: 'No.' } });
  vi.advanceTimersByTime(60_000);
  expect([game.status, FakeSocket.all.length]).toEqual(['missing', 1]);
});

test('chat that comes again with a new connection is not doubled', () => {
  const chat = (...numbers: number[]) =>
    hear({ type: 'chat', messages: numbers.map((number) => ({ number }) as Message) });
  chat(1);
  chat(2);
  chat(1, 2, 3);
  expect(game.chat.map(({ number }) => number)).toEqual([1, 2, 3]);
});

test('a page that is out of sight says so, also when it connects again', () => {
  Object.assign(document, { hidden: true }).dispatchEvent(new Event('visibilitychange'));
  expect(socket().hello).toEqual({ looking: false });
  game.reconnect();
  socket().onopen?.();
  expect(socket().hello).toEqual({ tokens: ['secret'], since: 1, looking: false });
});
