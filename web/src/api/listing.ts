// This browser's games, with the rematches that have followed them.
import { answer, http } from './client';
import { withImportedDates } from './dates';
import { keepPlayed, withRepeatsAssisted } from './played';
import { remember, rememberedGames, wasForgotten, type Remembered } from './seats';
import { sendQuietly } from './sending';
import type { Summary } from './types';

const SUMMARIES_A_REQUEST = 200;

/**
 * First those that wait for you, then the latest. A new rematch is remembered from now on, and
 * `playedGames` is brought up to date.
 */
export async function myGames(): Promise<Summary[]> {
  const reachable = await reachableGames();
  const remembered = new Set(rememberedGames().map(({ id }) => id));
  const games: Summary[] = [];
  for (const { game, tokens, inherited } of reachable.values()) {
    const playing = game.mine.some((seat) => !game.online?.[seat]?.resigned);
    const follow = inherited && (remembered.has(game.id) || (playing && !wasForgotten(game.id)));
    if (follow) remember(game.id, tokens);
    if (follow || remembered.has(game.id)) games.push(game);
  }
  keepPlayed(games);
  return withRepeatsAssisted(games).sort(
    (a, b) => Number(b.waits_for_you) - Number(a.waits_for_you) || b.updated - a.updated,
  );
}

/** Whether this browser holds a seat in a game, perhaps by the tokens of an earlier one. */
export async function findSeats(id: string): Promise<boolean> {
  const found = (await reachableGames()).get(id);
  if (!found?.game.mine.length) return false;
  remember(id, found.tokens);
  return true;
}

/** Those of these games that the server has. */
export async function summariesOf(wanted: Remembered[]): Promise<Summary[]> {
  const found: Summary[] = [];
  for (const games of inBatches(wanted)) {
    const call = http.POST('/api/ui/summaries', { body: { games }, fetch: sendQuietly });
    found.push(...(await answer(call)).map(withImportedDates));
  }
  return found;
}

/** As many games in each as the server takes in a request. */
export function inBatches(games: Remembered[]): Remembered[][] {
  return Array.from({ length: Math.ceil(games.length / SUMMARIES_A_REQUEST) }, (_, at) =>
    games.slice(at * SUMMARIES_A_REQUEST, (at + 1) * SUMMARIES_A_REQUEST),
  );
}

/** A rematch is played with the tokens of the game before it. */
async function reachableGames() {
  const found = new Map<string, { game: Summary; tokens: string[]; inherited: boolean }>();
  let wanted = rememberedGames();
  for (let inherited = false; wanted.length > 0; inherited = true) {
    const tokens = new Map(wanted.map((game) => [game.id, game.tokens]));
    const games = await summariesOf(wanted);
    for (const game of games) found.set(game.id, { game, tokens: tokens.get(game.id)!, inherited });
    wanted = games.flatMap(({ id, sequel, mine }) =>
      sequel && mine.length > (found.get(sequel)?.game.mine.length ?? 0)
        ? [{ id: sequel, tokens: tokens.get(id)! }]
        : [],
    );
  }
  return found;
}
