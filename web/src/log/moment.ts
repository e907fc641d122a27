import { getMoment, type LogEntry, type View } from '../api';
import { boardAfter } from '../scene/board';

/** A line of the log that a player has picked. */
export interface PickedMoment {
  step: number;
  /** Of its last event, among all the entries. */
  index: number;
  hexes: string[];
  text: string;
}

/** The board just after `entries[index]`, which may be in the middle of a step. */
export async function boardAt(
  gameId: string,
  entries: readonly LogEntry[],
  index: number,
): Promise<View> {
  const step = entries[index]?.step ?? 0;
  if (step === 0) return (await getMoment(gameId, step)).view;
  const first = entries.findIndex((entry) => entry.step === step);
  const { view } = await getMoment(gameId, step - 1);
  return entries.slice(first, index + 1).reduce((now, { event }) => boardAfter(now, event), view);
}
