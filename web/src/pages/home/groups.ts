import type { Summary } from '../../api';

/** A record may be anyone's game, so it takes the place of none of the player's. */
const isOwnTry = ({ source, mine }: Summary) => source !== 'record' && mine.length > 0;

/** The try at a built-in scenario that the player may go on with. */
export function tryInProgress(games: Summary[], id: string | null): Summary | undefined {
  return groupsOf(games).playing.find((game) => game.scenario?.id === id && isOwnTry(game));
}

/**
 * The parts of the list of games. Scenarios and puzzles are played often and quickly, so they have
 * a part of their own. Only the latest try at each scenario, and at any puzzle, may be in progress.
 */
export function groupsOf(games: Summary[]) {
  const aim = ({ scenario, pack }: Summary) =>
    scenario?.puzzle ? null : `${scenario?.id} ${pack}`;
  const tries = games.filter((game) => game.scenario).sort((a, b) => a.created - b.created);
  const latest = new Map(tries.filter(isOwnTry).map((game) => [aim(game), game]));
  const inPlay = (game: Summary) =>
    !game.over &&
    (!game.scenario || !!game.online || !isOwnTry(game) || latest.get(aim(game)) === game);
  return {
    playing: games.filter(inPlay),
    finished: games.filter((game) => game.over && !game.scenario),
    scenarios: tries.filter((game) => !inPlay(game)).sort((a, b) => b.updated - a.updated),
  };
}
