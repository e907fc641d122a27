/** Each date's first attempt, which is the only one that counts. */
import { holdsSeat, playedGames, type Summary } from '../api';
import { dayOf, type Day } from './days';
import { starts, type Start } from './kept';
import { keepPar, parOf } from './par';
import { dayOfDeal } from './schedule';
import { againstPar, dealOf, scoreOf, type Score } from './solo';

export interface Attempt extends Start {
  /** Null while it is unfinished, and for good if it was given up. */
  score: Score | null;
  assisted: boolean;
  par: number | null;
  /** Its game's id, unless that was forgotten. */
  game: string | null;
}

/** As the export file has it. */
export type ArchivedStart = Start & Pick<Attempt, 'par'>;

export type Standing = 'unplayed' | 'playing' | 'abandoned' | 'finished';

/** Whatever reads this follows its changes. */
export function attempts(): Map<Day, Attempt> {
  const played = playedGames().flatMap((game) => {
    const deal = game.source === 'new' && game.mine.length > 0 ? dealOf(game) : null;
    const day = deal && dayOfDeal(deal);
    if (!day) return [];
    const { created } = game;
    return {
      game,
      start: { day, edition: deal.edition, created, begun: dayOf(new Date(created)) },
    };
  });
  const firsts = earliest([...starts.value, ...played.map(({ start }) => start)]);
  return new Map(
    firsts.map((first) => {
      const game = played.find(({ start }) => sameStart(start, first))?.game;
      const attempt = {
        ...first,
        score: game ? scoreOf(game) : null,
        assisted: game?.assisted ?? false,
        par: parOf(first),
        game: game && holdsSeat(game.id) ? game.id : null,
      };
      return [first.day, attempt];
    }),
  );
}

/** Notes those of the games listed so far. `justBegun` is the day of one that has just begun. */
export function noteAttempts(justBegun?: Day): void {
  const now = dayOf(new Date());
  // A game's own date is by a server's clock, which may not agree with the player's.
  addStarts(
    [...attempts().values()].map((it) => (it.day === justBegun ? { ...it, begun: now } : it)),
  );
}

export function archivedStarts(): ArchivedStart[] {
  return [...attempts().values()].map((attempt) => ({ ...startOf(attempt), par: attempt.par }));
}

/** Of two attempts at a day, the earlier stands. */
export function addStarts(added: ArchivedStart[]): void {
  for (const each of added) if (each.par !== null) keepPar(each, each.par);
  const news = added.filter((each) => !starts.value.some((own) => sameStart(own, each)));
  if (news.length > 0) starts.update((own) => earliest([...own, ...news.map(startOf)]));
}

/** A list of games, if there is one, knows too of those that are stored somewhere else. */
export function isAtHand({ game }: Attempt, games?: Summary[]): boolean {
  return game !== null && (games?.some(({ id }) => id === game) ?? true);
}

export function standingOf(attempt: Attempt | undefined, games?: Summary[]): Standing {
  if (!attempt) return 'unplayed';
  if (attempt.score) return 'finished';
  return isAtHand(attempt, games) ? 'playing' : 'abandoned';
}

/** An assisted game is shown with its result, but beats nothing. */
export function beatPar({ score, par, assisted }: Attempt): boolean {
  return score !== null && par !== null && !assisted && againstPar(score, par) === 'ahead';
}

function sameStart(a: Start, b: Start): boolean {
  return a.day === b.day && a.created === b.created;
}

function startOf({ day, edition, created, begun }: Start): Start {
  return { day, edition, created, begun };
}

/** One for each day. Of two that began together, it is the one that is listed first. */
function earliest(all: Start[]): Start[] {
  const latestFirst = all.toSorted((a, b) => a.created - b.created).toReversed();
  return [...new Map(latestFirst.map((start) => [start.day, start])).values()].reverse();
}
