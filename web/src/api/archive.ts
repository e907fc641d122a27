// The games of an archive, one at a time.
import { about, answer, changes, http } from './client';
import type { Remembered } from './seats';
import type { Schemas } from './types';

export type ArchivedPlay = Schemas['PlayToCheck']['play'];

/** Null if only its keys may leave. Before the end this marks the game as assisted. */
export async function exportGame(id: string): Promise<ArchivedPlay | null> {
  return (await answer(changes.POST('/api/ui/games/{id}/archive', about(id)))).play;
}

export async function checkGame(play: ArchivedPlay): Promise<void> {
  await answer(http.POST('/api/ui/archive/check', { body: { play } }));
}

/** Nothing is `created` if one of its relatives is the same game. */
export function importGame(play: ArchivedPlay, relatives: Remembered[]) {
  return answer(changes.POST('/api/ui/archive/games', { body: { play, relatives } }));
}
