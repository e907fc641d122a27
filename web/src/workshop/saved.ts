/** What the workshop keeps in this browser. */
import { stored } from '../shell/stored.svelte';
import type { PackData } from './pack';

export interface Work {
  pack: PackData;
  /** The keys of those of our numbers that the owner has found to agree with the box. */
  checked: string[];
}

export const WORK_KEY = 'auztralia.workshop';

export const savedWork = () => stored<Work | null>(WORK_KEY, null);

/** The section that is open, and the entry chosen in each table that shows one at a time. */
export const savedPlace = () =>
  stored('auztralia.workshop.place', { section: 'boards', boards: '', old_one_cards: '' });
