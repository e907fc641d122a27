/** Which feats a player has earned. `session/feats.py` judges those that one game's play earns. */
import type { Feat as JudgedFeat, Options, Played } from '../api';
import { COOP } from '../shell/setup';
import { finishedGames, type Finished } from './results';

/** Takes each game in turn, and gives how much of a feat is done after it. */
type Counter = (game: Finished) => number;

interface Rule {
  of: number;
  count: Counter;
}

type CountedFeat = 'hat_trick' | 'coop' | 'insane' | 'every_board' | 'every_objective';
export type FeatId = JudgedFeat | CountedFeat;

export interface Feat {
  id: FeatId;
  /** The game that first earned it. */
  by: Finished | null;
  done: number;
  of: number;
}

/** Each one's icon, in the order in which they are shown and suggested. */
export const FEAT_ICONS: Record<FeatId, string> = {
  port_saved: 'port',
  first_strike: 'time',
  hat_trick: 'trophy',
  cthulhu: 'cthulhu',
  every_board: 'compass',
  no_farm: 'farm',
  long_line: 'iron-road',
  combined_arms: 'buy',
  unblighted: 'corn',
  short_line: 'navvy',
  temples: 'temple',
  coop: 'recruit',
  no_losses: 'field-surgeon',
  airships: 'airship',
  landslide: 'phosphate-king',
  every_objective: 'land-agent',
  infantry: 'infantry',
  narrow: 'merchant',
  no_attack: 'attack',
  few_friends: 'stockman',
  insane: 'sanity',
};

const HAT_TRICK = 3;

const won = (game: Finished) => game.outcome === 'won';

/** Hints, a deal seen before or a pack of one's own could make any of them easy. */
const isFair = (game: Finished) => !game.assisted && game.edition !== null;

function once(holds: (game: Finished) => boolean): Rule {
  return { of: 1, count: (game) => Number(isFair(game) && holds(game)) };
}

function each(wanted: string[], valueIn: (game: Finished) => string | null | false): Rule {
  const left = new Set<unknown>(wanted);
  const of = left.size;
  function count(game: Finished) {
    if (isFair(game)) left.delete(valueIn(game));
    return of - left.size;
  }
  return { of, count };
}

function winsInARow(of: number): Rule {
  let run = 0;
  return { of, count: (game) => (isFair(game) ? (run = won(game) ? run + 1 : 0) : run) };
}

export function featsOf(played: Played[], { boards }: Pick<Options, 'boards'>): Feat[] {
  const games = finishedGames(played);
  const counted: Record<CountedFeat, Rule> = {
    hat_trick: winsInARow(HAT_TRICK),
    coop: once((game) => won(game) && game.players > 1 && game.variants.includes(COOP)),
    insane: once((game) => won(game) && game.variants.includes('insane')),
    every_board: each(Object.keys(boards), (game) => won(game) && game.board),
    every_objective: each(Object.values(boards).flat(), (game) => won(game) && game.objective),
  };
  return (Object.keys(FEAT_ICONS) as FeatId[]).map((id) => {
    const { of, count } =
      id in counted
        ? counted[id as CountedFeat]
        : once((game) => game.feats.includes(id as JudgedFeat));
    let done = 0;
    const by = games.find((game) => (done = count(game)) >= of) ?? null;
    return { id, by, done, of };
  });
}
