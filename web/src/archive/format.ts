/** The archive's file, which docs/formats.md describes. Every later release must read each version. */
import type { Played } from '../api';
import { refusal } from '../api/client';
import type { ArchivedPlay } from '../api/archive';
import { MEDALS } from '../scenario/medals';
import type { ArchivedStart } from '../daily/attempts';
import { isChallenge } from '../daily/challenge';
import { isDay } from '../daily/days';

export const VERSION = 1;
export const MAX_BYTES = 20_000_000;
const KIND = 'AuZtralia archive';

export interface ArchivedGame {
  id: string;
  tokens: string[];
  invitation?: string;
  /** These three are left out if only the keys travel. */
  play?: ArchivedPlay;
  created?: number;
  updated?: number;
}

export interface ArchivedPack {
  text: string;
  created: number;
}

export interface Archive {
  games: ArchivedGame[];
  /** What the player's record keeps of the games that have no `play` here. */
  results: Played[];
  packs: ArchivedPack[];
  dailies?: ArchivedStart[];
  challenges?: { query: string }[];
}

export function writeArchive(archive: Archive): Blob {
  const json = JSON.stringify({ kind: KIND, version: VERSION, ...archive }, null, 1);
  // As ASCII it survives any editor's or mail program's idea of its encoding.
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const file = new Blob([json.replace(/[^\n -~]/g, escaped), '\n'], { type: 'application/json' });
  if (file.size > MAX_BYTES) throw refusal('too_large', { limit: MAX_BYTES });
  return file;
}

export async function readArchive(file: Blob): Promise<Archive> {
  if (file.size > MAX_BYTES) throw refusal('too_large', { limit: MAX_BYTES });
  return parseArchive(await textOf(file));
}

/** Unlike `Blob.text`, this reads UTF-16 too. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(refusal('unreadable_file'));
    reader.readAsText(file);
  });
}

type Entry = Record<string, unknown>;
type Check = (value: unknown) => boolean;
type FieldCheck = (value: unknown, entry: Entry) => boolean;

const isText: Check = (value) => typeof value === 'string';
// Ids and keys go into addresses and headers.
const isKey: Check = (value) => typeof value === 'string' && /^[\w-]{1,200}$/.test(value);
const isDate: Check = (value) => Number.isInteger(value) && new Date(value as number).getTime() > 0;
const isTable = (value: unknown): value is Entry =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
const orNull = (check: Check) => (value: unknown) => value === null || check(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const tableOf = (check: Check) => (value: unknown) =>
  isTable(value) && Object.values(value).every(check);
const isFlag: Check = (value) => typeof value === 'boolean';
const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const oneOf = (values: readonly unknown[]) => (value: unknown) => values.includes(value);
const isMedal = optional(orNull(oneOf(MEDALS)));
const isScenario: Check = (value) =>
  isTable(value) && orNull(isKey)(value.id) && isFlag(value.puzzle) && tableOf(isText)(value.name);

/** It must have a score for each of the entry's seats. */
function isResult(value: unknown, { players }: Entry): boolean {
  if (!isTable(value)) return value === null;
  const { scores, old_ones, winners, medal } = value;
  const scored = listOf(isCount)(scores) && (scores as unknown[]).length === players;
  return scored && isCount(old_ones) && listOf(isCount)(winners) && isMedal(medal);
}

const areSeats = (value: unknown, { players }: Entry) =>
  listOf((seat) => isCount(seat) && (seat as number) < (players as number))(value);

const RESULT_FIELDS: Record<keyof Played, FieldCheck> = {
  id: isKey,
  created: isDate,
  updated: isDate,
  source: oneOf(['new', 'record', 'fork', 'tutorial']),
  assisted: isFlag,
  players: isCount,
  mine: areSeats,
  pack: orNull(isText),
  edition: orNull(isCount),
  names: tableOf(tableOf(tableOf(isText))),
  deal: orNull(isKey),
  seed: optional(isText),
  board: isText,
  variants: listOf(isText),
  objective: orNull(isText),
  scenario: optional(orNull(isScenario)),
  fallen: orNull(isCount),
  result: isResult,
  feats: listOf(isText),
};

/** The engine checks what is within a game's `play`. */
const FIELDS: Record<keyof Archive, Record<string, FieldCheck>> = {
  games: {
    id: isKey,
    tokens: (tokens) => Array.isArray(tokens) && tokens.length <= 4 && tokens.every(isKey),
    invitation: optional(isKey),
    play: optional(isTable),
    created: optional(isDate),
    updated: optional(isDate),
  },
  results: RESULT_FIELDS,
  packs: { text: isText, created: isDate },
  dailies: {
    day: isDay,
    edition: isCount,
    created: isDate,
    begun: isDay,
    par: orNull(Number.isSafeInteger),
  },
  challenges: { query: isChallenge },
};
const OPTIONAL_LISTS = ['dailies', 'challenges'];

export function parseArchive(text: string): Archive {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw refusal(text.includes(KIND) ? 'damaged_archive' : 'not_an_archive');
  }
  if (!isTable(data) || data.kind !== KIND) throw refusal('not_an_archive');
  if (typeof data.version === 'number' && data.version > VERSION) throw refusal('newer_archive');
  if (data.version !== VERSION) throw refusal('bad_archive', { place: 'version' });
  for (const [list, fields] of Object.entries(FIELDS)) {
    const entries = data[list];
    if (entries === undefined && OPTIONAL_LISTS.includes(list)) continue;
    if (!Array.isArray(entries)) throw refusal('bad_archive', { place: list });
    entries.forEach((entry: unknown, at) => {
      const given = isTable(entry) ? entry : {};
      const wrong = Object.keys({ ...fields, ...given }).find(
        (name) => !Object.hasOwn(fields, name) || !fields[name]!(given[name], given),
      );
      if (wrong === undefined) return;
      throw refusal('bad_archive', { place: `${list}[${at}].${wrong.slice(0, 40)}` });
    });
  }
  return data as unknown as Archive;
}
