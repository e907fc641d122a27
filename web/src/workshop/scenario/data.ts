/** A pack's scenario as plain data, and the changes to it that touch several keys. */
import type { Toolkit } from '../../api/packs';
import type { Board, HexView } from '../../map/types';
import type { Condition } from '../../scenario/conditions';
import { cellsOf } from '../map/cells';
import { changed, valueAt, type Goods, type PackData, type Path } from '../pack';

export type Disc = [who: number | 'old_ones', space: number];
export type Part = 'goal' | 'silver' | 'gold' | 'until';

export interface SeatData {
  port?: string;
  tracks?: string[];
  farms?: Record<string, { kind: string; blighted?: boolean }>;
  army?: Goods;
}
export interface TileData {
  hex: string;
  level?: number;
  kind?: string;
  damage?: Record<string, number>;
}
/** A key that is left out is as the deal gives it. Hexes are in lower case, as all words are. */
export interface StartData {
  time?: Disc[];
  players?: SeatData[];
  resources?: Record<string, Goods>;
  vp_tokens?: Goods;
  old_ones?: TileData[];
}
export interface ScenarioData extends Partial<Record<Part, Condition[]>> {
  board: string;
  variants?: string[];
  allies?: number;
  answer?: string[];
  start?: StartData;
}

export const START = ['scenario', 'start'];
export const STORY = ['story', 'scenario'];

export const seatsOf = ({ scenario }: PackData) => [...Array(1 + (scenario?.allies ?? 0)).keys()];

export function asScenario(pack: PackData, board: string): PackData {
  return { ...pack, scenario: { board, goal: [{ count: 'margin', at_least: 1 }] } };
}

export function asPlainPack(pack: PackData): PackData {
  return changed(changed(pack, ['scenario'], undefined), STORY, undefined);
}

/** The hexes of the scenario's map. There are none if the pack lacks it. */
export function hexesOf(pack: PackData): HexView[] {
  const rows = valueAt(pack, ['boards', pack.scenario!.board, 'rows']) as string[] | undefined;
  return cellsOf(rows ?? []).filter(({ terrain }) => terrain) as HexView[];
}

/** A number of the pack, as the scenario's variants leave it. */
export function settingOf(pack: PackData, path: Path): number {
  const layers = [pack, ...(pack.scenario!.variants ?? []).map((id) => pack.variants?.[id])];
  const values = layers.map((layer) => valueAt(layer, path));
  return values.findLast((value) => typeof value === 'number') ?? 0;
}

/** What a seat has of a resource, unless the start says. */
export function dealtAmount(pack: PackData, resource: string): number {
  const extra = ['boards', pack.scenario!.board, 'extra', resource];
  return settingOf(pack, ['start', resource]) + settingOf(pack, extra);
}

export function discsOf(pack: PackData): Disc[] {
  const seats = seatsOf(pack);
  const space = settingOf(pack, ['rules', 'start_space', seats.length - 1]);
  const given = pack.scenario!.start?.time ?? [];
  const lacking = [...seats, 'old_ones' as const].filter(
    (who) => !given.some(([it]) => it === who),
  );
  return [
    ...given.filter(([who]) => who === 'old_ones' || seats.includes(who)),
    ...lacking.map((who): Disc => {
      if (who === 'old_ones') return [who, settingOf(pack, ['rules', 'old_ones_start'])];
      return [who, given.find(([it]) => it === 0)?.[1] ?? space];
    }),
  ];
}

/** An ally who goes takes their pieces along, and one who comes starts beside the player. */
export function withAllies(pack: PackData, allies: number): PackData {
  let next = changed(pack, ['scenario', 'allies'], allies || undefined);
  const { time, players, old_ones: tiles = [] } = pack.scenario!.start ?? {};
  if (time) next = changed(next, [...START, 'time'], discsOf(next));
  if (players) next = changed(next, [...START, 'players'], players.slice(0, 1 + allies));
  tiles.forEach(({ damage = {} }, index) => {
    for (const seat of Object.keys(damage).filter((seat) => Number(seat) > allies))
      next = changed(next, [...START, 'old_ones', index, 'damage', seat], undefined);
  });
  return next;
}

/** The condition on another count, less the keys that this one has no use for. */
export function counting(condition: Condition, count: string, { conditions }: Toolkit): Condition {
  const [before, after] = [conditions[condition.count], conditions[count]];
  const next = changed(
    { ...condition, count },
    ['hexes'],
    after?.hexes ? condition.hexes : undefined,
  );
  return after?.of === before?.of ? next : changed(next, ['of'], undefined);
}

/** The start, for the map to draw. Whatever lies off the map is a fault, and is left out. */
export function boardOf(pack: PackData): Board {
  const { board, start = {} } = pack.scenario!;
  const known = new Set(hexesOf(pack).map(({ name }) => name));
  const onMap = (name: string) => name.split('-').every((hex) => known.has(hex.toUpperCase()));
  const byHex = <Value, Shown>(table: Record<string, Value> = {}, shown: (it: Value) => Shown) =>
    Object.fromEntries(
      Object.entries(table).flatMap(([hex, it]) =>
        onMap(hex) ? [[hex.toUpperCase(), shown(it)]] : [],
      ),
    );
  const positive = (goods: Goods) =>
    Object.fromEntries(Object.entries(goods).filter(([, amount]) => amount > 0));
  return {
    board,
    players: (start.players ?? []).slice(0, seatsOf(pack).length).map((seat) => ({
      port: seat.port && onMap(seat.port) ? seat.port.toUpperCase() : null,
      tracks: [...new Set(seat.tracks)]
        .filter((track) => onMap(track) && /^\w+-\w+$/.test(track))
        .map((track) => track.toUpperCase()),
      farms: byHex(seat.farms, (farm) => ({ blighted: false, ...farm })),
    })),
    resources: byHex(start.resources, positive),
    vp_tokens: byHex(start.vp_tokens ?? pack.boards[board]?.vp_tokens, (amount) => amount),
    old_ones: (start.old_ones ?? []).flatMap(({ hex, level = 1, kind = null, damage = {} }, id) =>
      onMap(hex) ? { id, hex: hex.toUpperCase(), level, kind, face_up: !!kind, damage } : [],
    ),
  };
}

/** An entry that leaves the pack leaves the start, where no form shows some of its mentions. */
export function withoutInStart(pack: PackData, table: string, id: string): PackData {
  const start = pack.scenario?.start;
  if (!start) return pack;
  const ofSeats = (key: string) => (start.players ?? []).map((_, seat) => ['players', seat, key]);
  const places: Record<string, Path[]> = {
    units: ofSeats('army'),
    old_ones: [
      ...ofSeats('trophies'),
      ['old_ones'],
      ...[...'123'].map((level) => ['unseen', level]),
    ],
    old_one_cards: [['old_one_discards']],
    personalities: [...ofSeats('personalities'), ['display'], ['dismissed']],
    revelations: [['past_revelations']],
  };
  return (places[table] ?? []).reduce((next, place) => {
    const held = valueAt(start, place);
    if (!Array.isArray(held)) return changed(next, [...START, ...place, id], undefined);
    const others = held.filter((each: unknown) => (valueAt(each, ['kind']) ?? each) !== id);
    return changed(next, [...START, ...place], others);
  }, pack);
}
