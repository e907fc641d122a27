/** The lowest first. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type MedalName = (typeof MEDALS)[number];

/** 0 for no medal. */
export function medalRank(medal: MedalName | null | undefined): number {
  return medal ? MEDALS.indexOf(medal) + 1 : 0;
}

export interface Tier<Condition> {
  earns: MedalName;
  conditions: Condition[];
}

/** The conditions by the medal that they lead to. A medal that asks nothing more comes with the last. */
export function tiersOf<Condition extends { medal: MedalName }>(
  conditions: Condition[],
): Tier<Condition>[] {
  const asking = MEDALS.filter((medal) => conditions.some((each) => each.medal === medal));
  return asking.map((medal, index) => {
    const next = asking[index + 1];
    return {
      earns: next ? MEDALS[MEDALS.indexOf(next) - 1]! : 'gold',
      conditions: conditions.filter((each) => each.medal === medal),
    };
  });
}
