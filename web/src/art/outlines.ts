import groups from 'virtual:icons';
import { packInUse } from './pack.svelte';

/** What stands in for an id that only another pack knows. */
const STAND_INS = {
  old_one: 'old_ones',
  unit: 'flag',
  farm: 'farm',
  resource: 'cube',
  action: 'cube',
  personality: 'person',
  objective: 'trophy',
  ui: 'help',
};

export type IconGroup = keyof typeof STAND_INS;

const outlines = new Map(
  Object.entries(groups).flatMap(([group, icons]) =>
    Object.entries(icons).flatMap(([name, outline]) => [
      [name, outline] as const,
      [`${group}.${name}`, outline] as const,
    ]),
  ),
);

/** A pack's new units and Old Ones take the spare pictures in turn, so that they can be told apart. */
function spare(name: string, group?: IconGroup) {
  if (group !== 'unit' && group !== 'old_one') return undefined;
  const ids = Object.keys(packInUse()?.[`${group}s`] ?? {});
  const turn = ids.filter((id) => !outlines.has(`${group}.${id}`)).indexOf(name);
  return outlines.get(`spare_${group}_${turn + 1}`);
}

export function outlineOf(name: string, group?: IconGroup): [size: number, path: string] {
  const own = outlines.get(group ? `${group}.${name}` : name);
  return own ?? spare(name, group) ?? outlines.get(STAND_INS[group ?? 'ui'])!;
}
