import { ApiError, createGame, myGames, type Deal } from '../api';
import { lastChoices, seatNames } from '../pages/choices';
import { noteAttempts } from './attempts';
import { dayOfDeal } from './schedule';

/** Starts a solo game of exactly that deal, under the name last used, and gives its id. */
export async function startDeal(deal: Deal): Promise<string> {
  const { edition, board, variants, objective, seed } = deal;
  const last = lastChoices.value.seats.find((seat) => typeof seat?.name === 'string' && !seat.bot);
  const players = seatNames([last ?? { name: '', bot: null }]).map((name) => ({ name }));
  // So that an earlier attempt is not taken for this one.
  noteAttempts();
  const id = await createGame({ edition, board, variants, objective, seed, players });
  try {
    await myGames();
    noteAttempts(dayOfDeal(deal) ?? undefined);
  } catch (error) {
    // The game has begun, and the next list that shows it will note it.
    if (!(error instanceof ApiError)) throw error;
  }
  return id;
}
