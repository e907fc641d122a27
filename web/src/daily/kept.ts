/** What a browser keeps of daily deals and challenges, besides the games themselves. */
import { stored } from '../shell/stored.svelte';
import type { Day } from './days';

/** A first attempt, which stays the first whatever becomes of its game. */
export interface Start {
  day: Day;
  edition: number;
  /** That of its game, which all copies of a game share. */
  created: number;
  /** The player's date then, which no later change of time zone can move. */
  begun: Day;
}

export const starts = stored<Start[]>('auztralia.daily.starts', []);

/** By day and edition. */
export const pars = stored<Record<string, number>>('auztralia.daily.pars', {});

/** The queries of the links that were taken up, the latest last. */
export const challenges = stored<string[]>('auztralia.challenges', []);
