import { about, answer, http, type Schemas } from '../api';

export type Tally = Schemas['Tally'];

/** The scores at the set-up and after each step. */
export function getHistory(id: string): Promise<Tally[]> {
  return answer(http.GET('/api/ui/games/{id}/history', about(id)));
}
