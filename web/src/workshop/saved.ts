/** The packs that this browser keeps. Each is a value of its own, with its history. */
import { t } from '../i18n';
import { randomId, store, stored } from '../shell/stored.svelte';
import type { History } from './history';
import type { PackData } from './pack';
import { newWork, withText, type Work } from './work';

/** The section that is open, and the entry chosen in each table that shows one at a time. */
export interface Place {
  section: string;
  boards: string;
  old_one_cards: string;
}

export interface SavedPack {
  history: History<Work, Place>;
  /** Where the next visit begins. */
  place: Place;
  created: number;
  /** It can still be restored. */
  deleted: boolean;
}

export interface ListedPack extends SavedPack {
  id: string;
}

const PREFIX = 'auztralia.pack.';
/** A fixed id, so that two tabs that both find no pack start the same one. */
const FIRST = 'first';
const START: Place = { section: 'boards', boards: '', old_one_cards: '' };

export const lastOpened = stored<string>('auztralia.last-pack', FIRST);

export const savedPack = (id: string) => stored<SavedPack | null>(PREFIX + id, null);

export function newPack(work: Work, place: Partial<Place> = {}): SavedPack {
  const history = { present: work, past: [], future: [] };
  return { history, place: { ...START, ...place }, created: Date.now(), deleted: false };
}

/** Gives its id. A pack that already has that id is left as it is. */
export function addPack(pack: SavedPack, id = randomId()): string {
  savedPack(id).update((existing) => existing ?? pack);
  return id;
}

export function setDeleted(id: string, deleted: boolean): void {
  savedPack(id).update((pack) => pack && { ...pack, deleted });
}

/** The oldest first. */
export function listPacks({ deleted = false } = {}): ListedPack[] {
  return store
    .keys(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .flatMap((id) => {
      const pack = savedPack(id).value;
      return pack?.deleted === deleted ? [{ ...pack, id }] : [];
    })
    .sort((a, b) => a.created - b.created);
}

/** The pack to open when none is named. It may not exist yet. */
export function usualPackId(): string {
  const ids = listPacks().map(({ id }) => id);
  if (ids.includes(lastOpened.value)) return lastOpened.value;
  return ids[0] ?? (savedPack(FIRST).value ? randomId() : FIRST);
}

/** A title that is being retyped may be empty. */
export function titleOf({ history }: SavedPack): string {
  return history.present.pack.name.trim() || t('workshop.untitled');
}

export function unusedTitle(title: string): string {
  const taken = listPacks().map(({ history }) => history.present.pack.name);
  let unused = title;
  for (let number = 2; taken.includes(unused); number++) unused = `${title} ${number}`;
  return unused;
}

export const workshopAddress = (id: string) => `/workshop?pack=${id}`;

/**
 * Version 0.1 kept one pack, and beside it any text that was typed but not used. That text becomes
 * a pack of its own, so that neither replaces the other. With no pack, it needs `fresh` under it.
 */
export function adoptOldWork(fresh?: Work): void {
  const old = stored<{ pack?: PackData; checked?: string[] } | null>('auztralia.workshop', null);
  const text = stored<string>('auztralia.workshop.text', '');
  const place = stored('auztralia.workshop.place', START);
  const { pack, checked } = old.value ?? {};
  const work = pack?.boards && Array.isArray(checked) ? newWork('base', pack, checked) : undefined;
  const under = work ?? fresh;
  if (!under || !(work || text.value)) return;
  if (work) addPack(newPack(work, place.value), FIRST);
  if (text.value) {
    addPack(newPack(withText(under, text.value), { section: 'file' }), work ? 'typed' : FIRST);
  }
  void store.saved().then((saved) => {
    if (saved) for (const each of [old, text, place]) each.remove();
  });
}
