/** What each event does to the map and the time track. Players' goods and cards are left alone. */
import type { DiscView, GameEvent, PlayerView, TileView, View } from '../api';

export function boardAfter(view: View, event: GameEvent): View {
  switch (event.type) {
    case 'disc':
      return { ...view, time: restacked(view.time, { seat: event.seat, space: event.end }) };
    case 'port':
      return withPlayer(view, event.seat, () => ({ port: event.hex }));
    case 'track':
      return withPlayer(view, event.seat, ({ tracks }) => ({ tracks: [...tracks, event.track] }));
    case 'farm':
    case 'blighted':
    case 'restored':
      return withPlayer(view, event.seat, ({ farms }) => {
        const kind = event.type === 'farm' ? event.kind : farms[event.hex]!.kind;
        return { farms: { ...farms, [event.hex]: { kind, blighted: event.type === 'blighted' } } };
      });
    case 'mined': {
      if (event.resource === 'vp') return { ...view, vp_tokens: omit(view.vp_tokens, event.hex) };
      const left = omit(view.resources[event.hex] ?? {}, event.resource);
      const resources = Object.keys(left).length
        ? { ...view.resources, [event.hex]: left }
        : omit(view.resources, event.hex);
      return { ...view, resources };
    }
    case 'summoned': {
      const { tile: id, hex, kind, level } = event;
      const arrival = { id, hex, kind, level, face_up: true, damage: {} };
      return { ...view, old_ones: [...view.old_ones, arrival] };
    }
    case 'revealed':
      return withTile(view, event.tile, () => ({ kind: event.kind, face_up: true }));
    case 'stepped':
      return withTile(view, event.tile, () => ({ hex: event.end }));
    case 'damaged':
      return withTile(view, event.tile, ({ damage }) => ({
        damage: { ...damage, [event.seat]: (damage[event.seat] ?? 0) + event.amount },
      }));
    case 'healed':
      return withTile(view, event.tile, () => ({ damage: {} }));
    case 'fled':
    case 'destroyed':
      return { ...view, old_ones: view.old_ones.filter(({ id }) => id !== event.tile) };
    case 'revelation': {
      const past_revelations = [...view.past_revelations, event.card];
      return { ...view, revelations: view.revelations - 1, past_revelations };
    }
    case 'port_fell':
      return { ...view, fallen: event.seat };
    case 'breached':
      return { ...view, breached: true };
    default:
      return view;
  }
}

/** A disc goes on top of its new stack, but the Old Ones' goes beneath. */
function restacked(time: DiscView[], moved: DiscView): DiscView[] {
  const others = time.filter(({ seat }) => seat !== moved.seat);
  const discs = moved.seat === null ? [...others, moved] : [moved, ...others];
  return discs.sort((a, b) => a.space - b.space);
}

function withPlayer(view: View, seat: number, change: (old: PlayerView) => Partial<PlayerView>) {
  const players = view.players.map((old, at) => (at === seat ? { ...old, ...change(old) } : old));
  return { ...view, players };
}

function withTile(view: View, id: number, change: (old: TileView) => Partial<TileView>) {
  const old_ones = view.old_ones.map((old) => (old.id === id ? { ...old, ...change(old) } : old));
  return { ...view, old_ones };
}

function omit<Value>(record: Record<string, Value>, gone: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => key !== gone));
}
