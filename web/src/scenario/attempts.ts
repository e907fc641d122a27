/** A puzzle is tried many times, so the attempts that are of no more use are deleted. */
import { deleteGame, erasePlayed, forget, myGames, type Summary } from '../api';
import { SITE } from '../shell/site';

/** Of the attempts before this one, those that failed or were left, and solutions that are repeats. */
export function spentAttempts(games: Summary[], id: string): Summary[] {
  // A changed copy of a built-in puzzle may have kept its name.
  const same = (a: Summary, b: Summary) => a.pack === b.pack && a.scenario?.id === b.scenario?.id;
  // Users' puzzles may share a name, and may have several medals, so all their solutions stay.
  const isOwnUnsolved = (game: Summary) => game.scenario?.id === null && !game.result?.medal;
  const current = games.find((game) => game.id === id);
  if (!current?.mine.length || current.source === 'record') return [];
  const earlier = games.filter(
    (game) =>
      game.scenario?.puzzle &&
      (game.scenario.id !== null || (isOwnUnsolved(game) && same(game, current))) &&
      game.source !== 'record' &&
      game.yours_alone &&
      game.created < current.created,
  );
  const solutions = earlier
    .filter((game) => game.result?.medal)
    .sort((a, b) => Number(a.assisted) - Number(b.assisted) || a.created - b.created);
  return earlier.filter((game) => game !== solutions.find((each) => same(each, game)));
}

export async function deleteSpentAttempts(id: string): Promise<void> {
  for (const game of spentAttempts(await myGames(), id)) {
    if (!SITE) await deleteGame(game.id);
    forget(game.id);
    erasePlayed(game);
  }
}
