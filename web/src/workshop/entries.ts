/** Adding and removing a pack's named things, along with what refers to them. */
import { changed, isTable, same, startsWith, valueAt, type PackData, type Path } from './pack';
import { withoutInStart } from './scenario/data';

/** The tables of named things, and what one of each is called. */
export const GROUPS = {
  boards: 'board',
  units: 'unit',
  old_ones: 'old_one',
  old_one_cards: 'old_one_card',
  personalities: 'personality',
  revelations: 'revelation',
  objectives: 'objective',
  variants: 'variant',
} as const;

const MENTIONED_IN: Record<string, ('units' | 'old_ones' | 'boards')[]> = {
  old_one_cards: ['units', 'old_ones'],
  piles: ['old_ones'],
  objectives: ['boards'],
};

export type Table = keyof typeof GROUPS;

export function isEntryTable(key: unknown): key is Table {
  return Object.hasOwn(GROUPS, String(key));
}

export function hasStory(table: Table): boolean {
  return ['personalities', 'revelations', 'old_ones', 'objectives'].includes(table);
}

/** The key of the entry that a name or a story is about. Any other key is its own. */
export function subjectOf(key: Path): Path {
  return key[0] === 'names' || key[0] === 'story' ? key.slice(1) : key;
}

/** The id for a thing that is called so: "Deep One" gives `deep-one`. */
export function idFor(name: string, taken: readonly string[], fallback: string): string {
  // By way of upper case, as the server reads it: "Großer" is `grosser`.
  const plain = name.normalize('NFKC').toUpperCase().toLowerCase();
  const words = plain.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const stem = [...(words?.join('-') ?? fallback)].slice(0, 36).join('');
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

/** A copy of a unit hits where its model does; a copy of an Old One moves and fights as it does. */
export function withCopy(pack: PackData, table: Table, model: string, id: string): PackData {
  let next = changed(pack, [table, id], valueAt(pack, [table, model]));
  for (const [path, ids] of mentions(pack, table, model)) next = changed(next, path, [...ids, id]);
  for (const place of placesKeyedBy(pack, table)) {
    next = changed(next, [...place, id], valueAt(pack, [...place, model]));
  }
  return next;
}

/** It leaves the variants and a scenario's start too, and so does any personality that needs a removed unit. */
export function without(pack: PackData, table: Table, id: string): PackData {
  let next = withoutInStart(withoutMentions(pack, table, id), table, id);
  for (const [name, variant] of Object.entries(next.variants ?? {})) {
    next = changed(next, ['variants', name], variantWithout(variant, table, id));
  }
  const people = table === 'units' ? personalitiesNeeding(pack, id) : [];
  return people.reduce((rest, name) => without(rest, 'personalities', name), next);
}

/** Whether a value is as in `base`, but for the entries that only one of them has. */
export function isUnchanged(pack: PackData, base: PackData, path: Path): boolean {
  const [own, usual] = [valueAt(pack, path), valueAt(base, path)];
  const mentioned = MENTIONED_IN[String(path[0])];
  if (!mentioned) return same(own, usual);
  const unshared = mentioned.flatMap((table) =>
    Object.keys({ ...pack[table], ...base[table] }).filter(
      (id) => Object.hasOwn(pack[table], id) !== Object.hasOwn(base[table], id),
    ),
  );
  const shared = (value: unknown) =>
    JSON.stringify(value, (key, inner: unknown) => {
      if (unshared.includes(key)) return undefined;
      return Array.isArray(inner) ? inner.filter((id: string) => !unshared.includes(id)) : inner;
    });
  return shared(own) === shared(usual);
}

/** The board that the pack adds, or else one that it changes, or else its first. */
export function ownBoard({ boards }: PackData, base: PackData): string {
  const ids = Object.keys(boards);
  const added = ids.find((id) => !Object.hasOwn(base.boards, id));
  return added ?? ids.find((id) => !same(boards[id], base.boards[id])) ?? ids[0]!;
}

function withoutMentions<Data>(data: Data, table: Table, id: string): Data {
  const gone: Path[] = [
    [table, id],
    ['names', table, id],
    ['story', table, id],
  ];
  gone.push(...placesKeyedBy(data, table).map((place) => [...place, id]));
  let next = gone.reduce((rest, path) => changed(rest, path, undefined), data);
  for (const [path, ids] of mentions(next, table, id)) {
    const others = ids.filter((other) => other !== id);
    next = changed(next, path, others);
  }
  return next;
}

function variantWithout(variant: Record<string, unknown>, table: Table, id: string): object {
  let next = withoutMentions(variant, table, id);
  for (const name of table === 'units' ? personalitiesNeeding(variant, id) : []) {
    next = withoutMentions(next, 'personalities', name);
  }
  if (Array.isArray(next.remove)) {
    const left = next.remove.filter((key) => !startsWith(String(key).split('.'), [table, id]));
    next = changed(next, ['remove'], left.length ? left : undefined);
  }
  return same(next, variant) ? variant : withoutEmptyTables(next);
}

function withoutEmptyTables(table: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(table).map(
    ([key, value]) => [key, isTable(value) ? withoutEmptyTables(value) : value] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => !same(value, {})));
}

/** `data` here and below is a pack, or a variant of one. */
function keysAt(data: unknown, ...path: string[]): string[] {
  const table = valueAt(data, path);
  return isTable(table) ? Object.keys(table) : [];
}

function personalitiesNeeding(data: unknown, unit: string): string[] {
  return keysAt(data, 'personalities').filter(
    (name) => valueAt(data, ['personalities', name, 'unit']) === unit,
  );
}

/** The tables elsewhere whose keys are entries of this one. */
function placesKeyedBy(data: unknown, table: Table): Path[] {
  const entries = (of: string) => keysAt(data, of).map((id) => [of, id]);
  if (table === 'boards') return entries('objectives').map((path) => [...path, 'targets']);
  return table === 'old_ones' ? [...entries('piles'), ...entries('old_one_cards')] : [];
}

/** The lists on Old One cards that hold this unit or Old One. */
function mentions(data: unknown, table: Table, id: string): [Path, string[]][] {
  const paths = keysAt(data, 'old_one_cards').flatMap((name) => {
    const card = ['old_one_cards', name];
    if (table === 'old_ones') return [[...card, 'moves']];
    return table === 'units' ? keysAt(data, ...card).map((kind) => [...card, kind, 'hit_by']) : [];
  });
  return paths.flatMap((path): [Path, string[]][] => {
    const ids = valueAt(data, path);
    return Array.isArray(ids) && ids.includes(id) ? [[path, ids]] : [];
  });
}
