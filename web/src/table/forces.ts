// A muster is one panel, though the rules take it a unit at a time.
import type { Option } from '../api';
import { nameOf } from '../art/names';
import { list, t } from '../i18n';

export type Force = Record<string, number>;

const SEND = 'send ';

/** The option, with a `send` for each unit in place of those it had. */
export function mustered(option: Option, force: Force): Option {
  const sends = Object.entries(force).flatMap(([unit, count]) =>
    Array<string>(Math.max(0, count)).fill(SEND + unit),
  );
  return { ...option, moves: [...option.moves.filter((m) => !m.startsWith(SEND)), ...sends] };
}

export function forceOf(moves: string[]): Force {
  const force: Force = {};
  for (const move of moves.filter((each) => each.startsWith(SEND))) {
    const unit = move.slice(SEND.length);
    force[unit] = (force[unit] ?? 0) + 1;
  }
  return force;
}

/** As much of a force as there is to send. */
export function within(force: Force, limits: Force): Force {
  const counts = Object.entries(limits).map(
    ([unit, most]) => [unit, Math.min(most, force[unit] ?? 0)] as const,
  );
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

export function sameForce(a: Force, b: Force): boolean {
  return Object.keys({ ...a, ...b }).every((unit) => (a[unit] ?? 0) === (b[unit] ?? 0));
}

/** "Infantry ×2 and Airship ×1" */
export function forceText(force: Force): string {
  const stacks = Object.entries(force);
  return list(stacks.map(([id, count]) => t('table.counted', { name: nameOf('unit', id), count })));
}
