/** A daily deal's par. It is asked for once, and then kept. */
import { answer, http } from '../api';
import { sendQuietly } from '../api/sending';
import type { Day } from './days';
import { pars } from './kept';
import { dailyDeal } from './schedule';

export interface Dated {
  day: Day;
  edition: number;
}

const keyOf = ({ day, edition }: Dated) => `${day} ${edition}`;
const asking = new Map<string, Promise<void>>();

/** Null until it has been worked out. Whatever reads this follows its changes. */
export function parOf(dated: Dated): number | null {
  return pars.value[keyOf(dated)] ?? null;
}

export function keepPar(dated: Dated, par: number): void {
  if (parOf(dated) === null) pars.update((kept) => ({ [keyOf(dated)]: par, ...kept }));
}

export async function findPar(dated: Dated): Promise<void> {
  if (parOf(dated) !== null) return;
  const key = keyOf(dated);
  const asked = asking.get(key) ?? ask(dated).finally(() => asking.delete(key));
  asking.set(key, asked);
  await asked;
}

async function ask(dated: Dated): Promise<void> {
  const { edition, board, variants, objective, seed } = dailyDeal(dated.day, dated.edition);
  const body = { edition, board, variants, objective, seed };
  keepPar(dated, (await answer(http.POST('/api/ui/par', { body, fetch: sendQuietly }))).margin);
}
