// Starting games and saving their records. A function that starts one remembers its seats and
// returns its id.
import { about, answer, changes, http } from './client';
import { followInto, keepInvitation, remember } from './seats';
import type { Created, Deal, Moment, NewGame, Options, Schemas } from './types';
import { upload } from './uploads';

/** What an edition of the built-in pack offers; by default, the latest. */
export function getOptions(edition?: number): Promise<Options> {
  return answer(
    http.GET('/api/ui/options', { params: { query: { edition: edition?.toString() } } }),
  );
}

/** `pack` is the text of a pack to play with, in place of any edition of the built-in one. */
export function createGame(body: NewGame, pack?: string): Promise<string> {
  if (pack) {
    const game = { ...body, edition: null };
    return seated(answer(changes.POST('/api/ui/packs/games', { body: { pack, game } })));
  }
  return seated(answer(changes.POST('/api/games', { body })));
}

/** Opens a record, or only its first `moves`. */
export async function openRecord(file: Blob, moves?: number): Promise<string> {
  const request = await upload(file, (await getOptions()).max_record_bytes);
  const call = changes.POST('/api/ui/records', { ...request, params: { query: { moves } } });
  return seated(answer(call));
}

export function startTutorial(body: Schemas['Tutorial'] = {}): Promise<string> {
  return seated(answer(changes.POST('/api/ui/tutorial', { body })));
}

/** A built-in scenario or puzzle. `names` are the player's, and then those of any allies. */
export function startScenario(scenario: string, names: string[]): Promise<string> {
  return seated(answer(changes.POST('/api/ui/scenarios/games', { body: { scenario, names } })));
}

/** "Play on from here", in a finished game. */
export function forkGame(id: string, step: number): Promise<string> {
  return seated(answer(changes.POST('/api/ui/games/{id}/fork', { ...about(id), body: { step } })));
}

/** The same players and options. Retrying the deal of an unfinished game marks that as assisted. */
export async function rematch(id: string, deal: 'same' | 'new'): Promise<string> {
  const body = { same_deal: deal === 'same' };
  const created = await answer(changes.POST('/api/ui/games/{id}/rematch', { ...about(id), body }));
  if (created.tokens.every((token) => token === null)) followInto(created.id, id);
  return seated(created);
}

/** For a game that is over, or whose seed was chosen. */
export function getDeal(id: string): Promise<Deal> {
  return answer(http.GET('/api/ui/games/{id}/deal', about(id)));
}

/** The record's text. Before the end this marks the game as assisted. */
export async function saveGame(id: string): Promise<string> {
  return (await answer(changes.POST('/api/ui/games/{id}/save', about(id)))).record;
}

/** From a server, if nobody else holds a seat. On the site, `forget` deletes a game. */
export function deleteGame(id: string) {
  return answer(changes.POST('/api/ui/games/{id}/delete', about(id)));
}

/** Removes the names and messages of this browser's seats from a server's game. */
export function erasePlayer(id: string) {
  return answer(changes.POST('/api/ui/games/{id}/erase', about(id)));
}

/** The view after `step` steps; 0 is the set-up. */
export function getMoment(id: string, step: number): Promise<Moment> {
  const request = { ...about(id), params: { path: { id, step } } };
  return answer(http.GET('/api/ui/games/{id}/steps/{step}', request));
}

async function seated(creating: Created | Promise<Created>): Promise<string> {
  const { id, tokens, invitation } = await creating;
  if (invitation) keepInvitation(id, invitation);
  remember(id, tokens);
  return id;
}
