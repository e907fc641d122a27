/** The lowest first. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type MedalName = (typeof MEDALS)[number];

/** 0 for no medal. */
export function medalRank(medal: MedalName | null | undefined): number {
  return medal ? MEDALS.indexOf(medal) + 1 : 0;
}
