// What this browser keeps of the games that it has listed. A player's record is made from these, so
// it outlasts a game that is forgotten or deleted, and needs no server. It holds nobody's name.
import { stored } from '../shell/stored.svelte';
import type { Feat, ResultView, Summary } from './types';

const COPIED = [
  'id',
  'created',
  'updated',
  'source',
  'assisted',
  'mine',
  'pack',
  'edition',
  'names',
  'deal',
  'seed',
  'board',
  'variants',
  'objective',
  'fallen',
  'scenario',
] as const;

export interface Played extends Pick<Summary, (typeof COPIED)[number]> {
  players: number;
  /** A game with none is kept only because its deal has been seen. */
  result: Omit<ResultView, 'breakdown'> | null;
  feats: Feat[];
}

/** Copies of one game share this, whatever their ids. */
type Origin = Pick<Played, 'created' | 'deal'>;

const kept = stored<Played[]>('auztralia.played', []);

/** The oldest first. Whatever reads this follows its changes. */
export function playedGames(): Played[] {
  return withRepeatsAssisted(kept.value);
}

/** Whoever has played a deal has seen what it hides, so any later game of it is assisted. */
export function withRepeatsAssisted<Game extends Origin & { assisted: boolean }>(
  games: Game[],
): Game[] {
  const firsts = new Map(kept.value.toReversed().map(({ deal, created }) => [deal, created]));
  return games.map((game) =>
    game.deal && firsts.get(game.deal)! < game.created ? { ...game, assisted: true } : game,
  );
}

/** These replace what was kept of them, so a game that was rewound loses its result. */
export function keepPlayed(games: Summary[]): void {
  const ids = new Set(games.map(({ id }) => id));
  const fresh = games.filter((game) => game.over || game.deal).map(playedOf);
  change((old) => [...old.filter(({ id }) => !ids.has(id)), ...fresh]);
}

/** From another device. What is kept here stands. Gives how many results are new. */
export function addPlayed(games: Played[]): number {
  const results = () => kept.value.filter((game) => game.result).length;
  const before = results();
  change((old) => [...games.filter(({ id }) => !old.some((own) => own.id === id)), ...old]);
  return results() - before;
}

export function erasePlayed(game: Origin): void {
  change((old) => old.filter((other) => originOf(other) !== originOf(game)));
}

function originOf({ created, deal }: Origin): string {
  return `${created} ${deal}`;
}

function change(changed: (old: Played[]) => Played[]): void {
  const next = (old: Played[]) => oneOfEach(changed(old));
  if (JSON.stringify(next(kept.value)) !== JSON.stringify(kept.value)) kept.update(next);
}

/** Of a game's copies, the last that has a result stands for all. */
function oneOfEach(games: Played[]): Played[] {
  const finishedLast = games.toSorted((a, b) => Number(!!a.result) - Number(!!b.result));
  const byOrigin = new Map(finishedLast.map((game) => [originOf(game), game]));
  return [...byOrigin.values()].sort((a, b) => a.created - b.created);
}

function playedOf(game: Summary): Played {
  const { result, feats = [], mine } = game;
  const copied = Object.fromEntries(COPIED.map((key) => [key, game[key]]));
  return {
    ...(copied as Pick<Summary, (typeof COPIED)[number]>),
    players: game.seats.length,
    result: result && {
      scores: result.scores,
      old_ones: result.old_ones,
      winners: result.winners,
      medal: result.medal,
    },
    feats: [...new Set(mine.flatMap((seat) => feats[seat] ?? []))],
  };
}
