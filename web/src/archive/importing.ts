/** Merges an archive with what this browser keeps. Nothing here is ever replaced or removed. */
import { ApiError, invitationOf, keepInvitation, myGames, remember, summariesOf } from '../api';
import { addPlayed, tokensOf, type Summary } from '../api';
import { checkGame, importGame } from '../api/archive';
import { importedDates } from '../api/dates';
import { addStarts } from '../daily/attempts';
import { addChallenges } from '../daily/challenge';
import { store } from '../shell/stored.svelte';
import { addPack, type SavedPack } from '../workshop/saved';
import type { Progress } from './exporting';
import type { Archive, ArchivedGame } from './format';
import { ownPacks, unpacked } from './packs';

/** How many of the archive's games and packs met each fate. */
export interface Outcome {
  games: number;
  /** Those of `games` that stand beside a copy that differs. */
  differing: number;
  packs: number;
  /** Of games that are not in the file. */
  results: number;
  known: number;
  /** Keys to games that are stored somewhere else. They are kept for the next export. */
  elsewhere: number;
}

type Fate = 'games' | 'differing' | 'known' | 'elsewhere';

/** A refusal of one of the archive's games or packs, numbered from 1. */
export class FaultyEntry extends ApiError {
  constructor(
    refusal: ApiError,
    readonly entry: { kind: 'game' | 'pack'; number: number },
  ) {
    super(refusal);
  }
}

const NOT_THE_FILES_FAULT = [
  'offline',
  'too_fast',
  'too_many_connections',
  'server_busy',
  'server_fault',
];

function blame(kind: 'game' | 'pack', at: number) {
  return (error: unknown): never => {
    const faulty = error instanceof ApiError && !NOT_THE_FILES_FAULT.includes(error.code);
    throw faulty ? new FaultyEntry(error, { kind, number: at + 1 }) : error;
  };
}

/** All is checked before anything is added. If it is cut short, importing again finishes it. */
export async function merge(archive: Archive, progress: Progress): Promise<Outcome> {
  const { games, results, packs, dailies = [], challenges = [] } = archive;
  let done = 0;
  const step = () => progress(done++, 2 * games.length + packs.length);

  const texts = new Set(packs.length > 0 ? (await ownPacks()).map(({ text }) => text) : []);
  const newPacks: SavedPack[] = [];
  for (const [at, pack] of packs.entries()) {
    step();
    if (!texts.has(pack.text)) newPacks.push(await unpacked(pack).catch(blame('pack', at)));
    texts.add(pack.text);
  }
  for (const [at, { play }] of games.entries()) {
    step();
    if (play) await checkGame(play).catch(blame('game', at));
  }

  const known = packs.length - newPacks.length;
  const outcome = { games: 0, differing: 0, packs: newPacks.length, known, elsewhere: 0 };
  const own = await myGames();
  const here = await summariesOf(games.map(({ id, tokens }) => ({ id, tokens })));
  for (const pack of newPacks) addPack(pack);
  // Before their games, whose dates alone can't say on which of the player's days they began.
  addStarts(dailies);
  addChallenges(challenges.map(({ query }) => query));
  for (const game of games) {
    step();
    const original = here.find(({ id }) => id === game.id);
    for (const fate of await mergeGame(game, original, own)) outcome[fate]++;
  }
  // What has arrived is listed first, so that only what it doesn't bring is counted.
  await myGames();
  const added = addPlayed(results);
  await store.saved();
  return { ...outcome, results: added };
}

/** `original` is the game that was exported, if it is stored here. */
async function mergeGame(
  { id, tokens, invitation, play, created, updated }: ArchivedGame,
  original: Summary | undefined,
  own: Summary[],
): Promise<Fate[]> {
  const fates: Fate[] = [];
  function keepDates(of: string, over: boolean) {
    if (created) importedDates(of).value = over ? { created, updated } : { created };
  }
  if (original || !play) {
    const had = own.find((game) => game.id === id);
    const gained = original && (!had || original.mine.some((seat) => !had.mine.includes(seat)));
    // After this browser's own, which may be newer.
    remember(id, [...tokensOf(id), ...tokens]);
    if (invitation && !invitationOf(id)) keepInvitation(id, invitation);
    // It may itself be a copy, which is younger than the game.
    if (original && created !== original.created) keepDates(id, original.over);
    if (gained) fates.push('games');
    if (!play) return gained ? fates : [original ? 'known' : 'elsewhere'];
  }
  // Copies of one game share the moment at which it began, whatever their ids.
  const copies = own.filter((game) => game.created === created).map((game) => game.id);
  const relatives = [...new Set([...(original ? [id] : []), ...copies])].map((relative) => ({
    id: relative,
    tokens: tokensOf(relative),
  }));
  const { created: made, over } = await importGame(play, relatives);
  if (!made) return fates.length > 0 ? fates : ['known'];
  keepDates(made.id, over);
  remember(made.id, made.tokens);
  const differs = relatives.length > 0;
  return [...fates, 'games', ...(differs ? (['differing'] as const) : [])];
}
