/** A whole pack as plain data, and copies of it with one thing changed. */
import type { PackNames, PackStory } from '../art/pack.svelte';
import type { ScenarioData } from './scenario/data';

export type Path = readonly (string | number)[];
export type Goods = Record<string, number>;

export interface BoardData {
  rows: string[];
  port_terrain: string;
  port_distance: number;
  max_players?: number;
  /** The numbers from which each deal draws its own map. */
  generator?: Record<string, unknown>;
  solo_skips?: string[];
  without?: string[];
  vp_tokens?: Record<string, number>;
}
export interface RowData {
  hit_by?: string[];
  ground?: number;
  air?: number;
  sanity?: number;
}
/** Its other keys are kinds of Old One, each with its row. */
export interface CardData {
  compass: number;
  turn: 'clockwise' | 'anticlockwise';
  moves: string[];
}
export interface PersonalityData {
  effect: string;
  amount?: number;
  action?: string;
  resource?: string;
  unit?: string;
  gain?: Goods;
  vp?: number;
  per?: string;
  every?: number;
  when?: string;
}
export interface RevelationData {
  level: number;
  reveal?: number;
  rush?: number;
  summon?: number;
  gain?: Goods;
  dismiss?: number;
  deepest?: boolean;
  surge?: number;
}
export interface ObjectiveData {
  vp: number;
  per?: string;
  at_least?: number;
  keep_out?: number;
  /** By board, what stands in for `at_least` or `keep_out`. */
  targets?: Record<string, number>;
}

export type PackData = {
  name: string;
  names?: PackNames;
  story?: PackStory;
  rules: { end: number; old_ones_start: number; lit: number[] };
  survey_tiles: Record<string, string | boolean>[];
  units: Record<string, object>;
  old_ones: Record<string, { harmless?: boolean }>;
  piles: Record<string, Record<string, number>>;
  boards: Record<string, BoardData>;
  old_one_cards: Record<string, CardData>;
  personalities: Record<string, PersonalityData>;
  revelations: Record<string, RevelationData>;
  objectives?: Record<string, ObjectiveData>;
  variants?: Record<string, Record<string, unknown>>;
  scenario?: ScenarioData;
};

export const RESOURCES = ['gold', 'coal', 'iron', 'phosphate'];

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (at, key) =>
      typeof at === 'object' && at !== null && Object.hasOwn(at, key)
        ? Reflect.get(at, key)
        : undefined,
    data,
  );
}

/** Tables and lists of them are made on the way, and `undefined` takes the key away. */
export function changed<Data>(data: Data, [key, ...rest]: Path, value: unknown): Data {
  if (key === undefined) return value as Data;
  const old = valueAt(data, [key]);
  if (old === undefined && value === undefined) return data;
  const inner = changed(old, rest, value);
  if (Array.isArray(data) || (data === undefined && typeof key === 'number')) {
    const items: unknown[] = [...((data ?? []) as unknown[])];
    while (items.length < Number(key)) items.push({});
    return items.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner])) as Data;
  }
  const table = { ...data, [key]: inner } as Record<string, unknown>;
  if (inner === undefined) delete table[key];
  return table as Data;
}

/** A name or a text with one language's changed. With no language left, there is none. */
export function reworded(given: unknown, language: string, text: string): object | undefined {
  const before = isTable(given) ? given : given ? { und: given } : {};
  const words = changed(before, [language], text.trim() || undefined);
  return Object.keys(words).length ? words : undefined;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, index) => String(path[index]) === String(key));
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function toggled<Item>(items: readonly Item[] | undefined = [], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** Every plain value in nested tables, with its path. */
export function leaves(data: unknown, path: string[] = []): [string[], unknown][] {
  if (!isTable(data)) return [[path, data]];
  return Object.entries(data).flatMap(([key, value]) => leaves(value, [...path, key]));
}
