import type { Summary } from '../../api';

/**
 * The parts of the list of games. Scenarios and puzzles are played often and quickly, so they have
 * a part of their own. Only the latest try at each scenario, and at any puzzle, may be in progress.
 */
export function groupsOf(games: Summary[]) {
  const aim = ({ scenario, pack }: Summary) => (scenario?.puzzle ? null : pack);
  const tries = games.filter((game) => game.scenario).sort((a, b) => a.created - b.created);
  const latest = new Map(tries.map((game) => [aim(game), game]));
  const inPlay = (game: Summary) =>
    !game.over && (!game.scenario || !!game.online || latest.get(aim(game)) === game);
  return {
    playing: games.filter(inPlay),
    finished: games.filter((game) => game.over && !game.scenario),
    scenarios: tries.filter((game) => !inPlay(game)).sort((a, b) => b.updated - a.updated),
  };
}
