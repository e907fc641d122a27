/** Adding and removing a pack's named things, along with what refers to them. */
import { changed, valueAt, type PackData, type Path, type RowData } from './pack';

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

export type Table = keyof typeof GROUPS;

export function isEntryTable(key: unknown): key is Table {
  return Object.hasOwn(GROUPS, String(key));
}

/** The id for a thing that is called so: "Deep One" gives `deep-one`. */
export function idFor(name: string, taken: readonly string[], fallback: string): string {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const stem = [...(words?.join('-') ?? fallback)].slice(0, 36).join('');
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

/** A copy of a unit hits where its model does; a copy of an Old One moves and fights as it does. */
export function withCopy(pack: PackData, table: Table, model: string, id: string): PackData {
  let next = changed(pack, [table, id], valueAt(pack, [table, model]));
  for (const [path, ids] of mentions(pack, table, model)) next = changed(next, path, [...ids, id]);
  for (const place of table === 'old_ones' ? placesByKind(pack) : []) {
    next = changed(next, [...place, id], valueAt(pack, [...place, model]));
  }
  return next;
}

export function without(pack: PackData, table: Table, id: string): PackData {
  const gone: Path[] = [[table, id]];
  if (table === 'old_ones') gone.push(...placesByKind(pack).map((place) => [...place, id]));
  for (const [name, { unit }] of table === 'units' ? Object.entries(pack.personalities) : []) {
    if (unit === id) gone.push(['personalities', name]);
  }
  let next = pack;
  for (const path of gone) {
    next = changed(changed(next, path, undefined), ['names', ...path], undefined);
  }
  for (const [path, ids] of mentions(pack, table, id)) {
    next = changed(
      next,
      path,
      ids.filter((other) => other !== id),
    );
  }
  return next;
}

/** The tables that are keyed by kind of Old One. */
function placesByKind(pack: PackData): Path[] {
  return [
    ...Object.keys(pack.piles).map((level) => ['piles', level]),
    ...Object.keys(pack.old_one_cards).map((card) => ['old_one_cards', card]),
  ];
}

/** The lists on Old One cards that hold this unit or Old One. */
function mentions(pack: PackData, table: Table, id: string): [Path, string[]][] {
  const lists = Object.entries(pack.old_one_cards).flatMap(([name, card]): [Path, string[]][] => {
    if (table === 'old_ones') return [[['old_one_cards', name, 'moves'], card.moves]];
    return (table === 'units' ? Object.keys(pack.old_ones) : []).map((kind) => [
      ['old_one_cards', name, kind, 'hit_by'],
      (valueAt(card, [kind]) as RowData | undefined)?.hit_by ?? [],
    ]);
  });
  return lists.filter(([, ids]) => ids.includes(id));
}
