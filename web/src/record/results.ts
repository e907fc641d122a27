/** Wins and margins, from the games that this browser has played. */
import type { Played } from '../api';
import { DIFFICULTIES, difficultyOf, otherVariants } from '../shell/setup';

export type Outcome = 'won' | 'won_fallen' | 'lost';

export interface Finished extends Played {
  outcome: Outcome;
  score: number;
  /** The score less the Old Ones'. */
  margin: number;
}

/** Games that can fairly be compared. */
export interface Series extends Pick<Played, 'pack' | 'edition' | 'assisted'> {
  key: string;
  solo: boolean;
  games: Finished[];
}

export interface Totals {
  played: number;
  /** This leaves out wins with a fallen port. */
  won: number;
  wonFallen: number;
  best: number;
  average: number;
}

/** The ways to divide games. Each gives a game's value, which is empty for "none". */
export const FACETS = {
  board: (game: Played) => game.board,
  difficulty: (game: Played) => difficultyOf(game.variants),
  objective: (game: Played) => game.objective ?? '',
  variants: (game: Played) => otherVariants(game.variants).sort().join(),
};
export type Facet = keyof typeof FACETS;
export type Filter = Partial<Record<Facet, string>>;

export const RECENT = 10;

/** Of several people at one screen, the one who did best stands for all. */
export function outcomeOf(game: Pick<Played, 'result' | 'mine' | 'fallen'>): Outcome | null {
  const { result, mine, fallen } = game;
  if (!result || mine.length === 0) return null;
  const winners = result.winners.filter((seat) => mine.includes(seat));
  if (winners.length === 0) return 'lost';
  return winners.every((seat) => seat === fallen) ? 'won_fallen' : 'won';
}

/** The ordinary games that the player played from start to end, in the order of their ends. */
export function finishedGames(played: Played[]): Finished[] {
  const finished = played.flatMap((game) => {
    const outcome = outcomeOf(game);
    if (!outcome || !game.result || game.source !== 'new' || game.scenario) return [];
    const { scores, old_ones } = game.result;
    const score = Math.max(...game.mine.map((seat) => scores[seat]!));
    return [{ ...game, outcome, score, margin: score - old_ones }];
  });
  return finished.sort((a, b) => a.updated - b.updated);
}

/** The latest edition first, and packs of one's own last. */
export function seriesOf(games: Finished[]): Series[] {
  const all = new Map<string, Series>();
  for (const game of games) {
    const { pack, edition, assisted } = game;
    const kind = { pack, edition, assisted, solo: game.players === 1 };
    const key = JSON.stringify(kind);
    if (!all.has(key)) all.set(key, { ...kind, key, games: [] });
    all.get(key)!.games.push(game);
  }
  return [...all.values()].sort(
    (a, b) =>
      (b.edition ?? 0) - (a.edition ?? 0) ||
      (a.pack ?? '').localeCompare(b.pack ?? '') ||
      Number(b.solo) - Number(a.solo) ||
      Number(a.assisted) - Number(b.assisted),
  );
}

/** The key of the series that has most of the recent games. */
export function usualSeries(games: Finished[]): string | undefined {
  return seriesOf(games.slice(-RECENT)).sort((a, b) => b.games.length - a.games.length)[0]?.key;
}

export function filtered(games: Finished[], filter: Filter): Finished[] {
  const wanted = Object.entries(filter) as [Facet, string | undefined][];
  return games.filter((game) =>
    wanted.every(([facet, value]) => value === undefined || FACETS[facet](game) === value),
  );
}

/** Difficulties go from the easiest, and anything else from the most played. */
export function dividedBy(facet: Facet, games: Finished[]): [string, Finished[]][] {
  const parts = [...new Set(games.map(FACETS[facet]))].map((value): [string, Finished[]] => [
    value,
    filtered(games, { [facet]: value }),
  ]);
  const rank = ([value, some]: [string, Finished[]]) =>
    facet === 'difficulty' ? DIFFICULTIES.indexOf(value) : -some.length;
  return parts.sort((a, b) => rank(a) - rank(b));
}

/** Of at least one game. */
export function totalsOf(games: Finished[]): Totals {
  return {
    played: games.length,
    won: games.filter((game) => game.outcome === 'won').length,
    wonFallen: games.filter((game) => game.outcome === 'won_fallen').length,
    best: Math.max(...games.map((game) => game.margin)),
    average: games.reduce((sum, game) => sum + game.margin, 0) / games.length,
  };
}

/** After each game, the totals of the recent ones. */
export function trendOf(games: Finished[]): Totals[] {
  return games.map((_, at) => totalsOf(games.slice(Math.max(0, at + 1 - RECENT), at + 1)));
}
