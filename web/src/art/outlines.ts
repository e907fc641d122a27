import groups from 'virtual:icons';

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

export function outlineOf(name: string, group?: IconGroup): [size: number, path: string] {
  const own = outlines.get(group ? `${group}.${name}` : name);
  return own ?? outlines.get(STAND_INS[group ?? 'ui'])!;
}
