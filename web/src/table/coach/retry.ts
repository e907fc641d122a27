// Trying a mistake again: a copy of the game from just before it, with what is hidden dealt afresh.
import { deleteGame, forget, forkGame, tokensOf, type Mistake } from '../../api';
import { SITE } from '../../shell/site';
import { stored } from '../../shell/stored.svelte';

export interface Retry {
  copy: string;
  game: string;
  seat: number;
  mistake: Mistake;
}

export const retry = stored<Retry | null>('auztralia.retry', null);

/** The review to open when its game's page next shows. */
export const returning: { to: Pick<Retry, 'game' | 'seat'> | null } = { to: null };

/** Returns the copy's id. */
export async function startRetry(game: string, seat: number, mistake: Mistake): Promise<string> {
  const copy = await forkGame(game, mistake.step);
  retry.value = { copy, game, seat, mistake };
  return copy;
}

/** The copy leaves the list of games, and is deleted. */
export function leaveRetry({ copy, game, seat }: Retry): void {
  returning.to = { game, seat };
  retry.remove();
  // If that fails, the server only keeps a game that nobody looks at.
  if (!SITE && tokensOf(copy).length > 0) deleteGame(copy).catch(() => undefined);
  forget(copy);
}
