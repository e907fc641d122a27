/** Gathers all that this browser keeps into an archive. */
import { ApiError, getOptions, invitationOf, myGames, playedGames, rememberedGames } from '../api';
import type { Summary } from '../api';
import { exportGame } from '../api/archive';
import { archivedStarts } from '../daily/attempts';
import { challenges } from '../daily/kept';
import { MAX_BYTES, writeArchive, type Archive, type ArchivedGame } from './format';
import { ownPacks } from './packs';

export type Progress = (done: number, count: number) => void;

export interface Exported {
  file: Blob;
  /** How many games in progress were wanted in it, but gave only their keys. */
  uncopied: number;
}

/** Whether exporting a copy of it would mark it as assisted. */
export const wouldBeMarked = (game: Summary) =>
  !game.over && !game.online && !game.assisted && game.mine.length > 0;

/**
 * Unless `marking`, a game that a copy would mark as assisted gives only its keys. A mark can't be
 * taken back, so all that may fail comes before the first, and from then on there is always a file.
 */
export async function exportAll(marking: boolean, progress: Progress): Promise<Exported> {
  const here = await myGames();
  const games = new Map<string, ArchivedGame>();
  for (const { id, tokens } of rememberedGames()) {
    games.set(id, { id, tokens, invitation: invitationOf(id) ?? undefined });
  }
  const packs = await ownPacks();
  const played = playedGames();
  const archive = (): Archive => ({
    games: [...games.values()],
    // A copy brings its own result.
    results: played.filter(({ id }) => !games.get(id)?.play),
    packs,
    dailies: archivedStarts(),
    challenges: challenges.value.map((query) => ({ query })),
  });

  let done = 0;
  async function copy({ id, created, updated }: Summary) {
    progress(done++, here.length);
    const play = await exportGame(id);
    if (play) games.set(id, { ...games.get(id)!, created, updated, play });
  }

  for (const game of here.filter((game) => !wouldBeMarked(game))) await copy(game);
  let file = writeArchive(archive());

  const waiting = marking ? here.filter(wouldBeMarked) : [];
  // As JSON in ASCII, each byte of a record takes at most three.
  const room = MAX_BYTES - 3 * (await getOptions()).max_record_bytes;
  let copied = 0;
  try {
    for (; copied < waiting.length && file.size <= room; copied++) {
      await copy(waiting[copied]!);
      file = writeArchive(archive());
    }
  } catch (error) {
    if (copied === 0 || !(error instanceof ApiError)) throw error;
  }
  return { file, uncopied: waiting.length - copied };
}
