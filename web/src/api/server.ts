// The transport to a server: HTTP, and a socket for each open game.
import { pauseAfter } from './pauses';
import type { Line, LineHandlers, Transport } from './transport';
import type { LiveMessage, Table } from './types';

const PATIENCE_MS = 20_000;
// The server sends a beat every 10 s. A connection can die without closing, so silence counts as a
// drop.
const SILENCE_MS = 25_000;

type View = Table['view'];
type Players = (View['players'][number] | null)[];

/** A table whose view leaves out, or has null for a player, what is as in the socket's last. */
interface Changes {
  type: 'changes';
  table: Omit<Table, 'view'> & { view: Partial<Omit<View, 'players'>> & { players: Players } };
}

export const transport: Transport = {
  async send(request) {
    const reply = await fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) });
    // A reply can be cut off after its headers.
    await reply.clone().arrayBuffer();
    return reply;
  },
  watch: (id, handlers) => new SocketLine(`/api/ui/games/${encodeURIComponent(id)}/live`, handlers),
  // Others may be playing or watching it, so the server keeps it.
  discard() {},
  async loaded() {},
};

function whole({ table }: Changes, last: View): LiveMessage {
  const players = table.view.players.map((player, seat) => player ?? last.players[seat]!);
  return { type: 'table', table: { ...table, view: { ...last, ...table.view, players } } };
}

/** A socket that reconnects after sleep, a lost connection or a restart of the server. */
class SocketLine implements Line {
  readonly #url: string;
  readonly #handlers: LineHandlers;
  readonly #closing = new AbortController();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(path: string, handlers: LineHandlers) {
    this.#url = location.origin.replace(/^http/, 'ws') + path;
    this.#handlers = handlers;
    const { signal } = this.#closing;
    // Timers stand still while a device sleeps, so don't wait for one to notice.
    const look = () => (document.hidden ? this.#lookAway() : this.reconnect());
    document.addEventListener('visibilitychange', look, { signal });
    window.addEventListener('online', () => this.reconnect(), { signal });
    this.reconnect();
  }

  reconnect(): void {
    this.#hangUp();
    if (this.#closing.signal.aborted) return;
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = () => socket.send(JSON.stringify(this.#handlers.hello()));
    socket.onclose = () => this.#drop();
    let last: View;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const sent = JSON.parse(data) as LiveMessage | Changes;
      const message = sent.type === 'changes' ? whole(sent, last) : sent;
      // A copy, so that no two tables share a part, as none do that come by request.
      if (message.type === 'table') last = structuredClone(message.table.view);
      if (message.type !== 'error') this.#failures = 0;
      this.#after(SILENCE_MS, () => this.#drop());
      this.#handlers.message(message);
    };
    this.#after(SILENCE_MS, () => this.#drop());
  }

  close(): void {
    this.#closing.abort();
    this.#hangUp();
  }

  /** A socket that is not open yet sends this in its first message instead. */
  #lookAway(): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send('{"looking":false}');
  }

  #drop(): void {
    this.#hangUp();
    this.#after(pauseAfter(this.#failures++), () => this.reconnect());
    this.#handlers.dropped();
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
