// The campaign and the puzzles.
import { about, answer, changes, http } from './client';
import type { Schemas } from './types';

export type PuzzleAnswer = Schemas['PuzzleAnswer'];

let scenarios: Schemas['Scenarios'] | undefined;

/** On the site this doesn't wait for the engine. */
export async function getScenarios(): Promise<Schemas['Scenarios']> {
  return (scenarios ??= await answer(http.GET('/api/ui/scenarios')));
}

/** Unless the puzzle is solved, this marks the game as assisted. */
export function showAnswer(id: string): Promise<PuzzleAnswer> {
  return answer(changes.POST('/api/ui/games/{id}/answer', about(id)));
}
