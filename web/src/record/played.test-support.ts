import type { Played } from '../api';

let clock = 0;

/** A solo game against 20 points, later than any before it. */
export function played(score: number, more: Partial<Played> = {}): Played {
  clock++;
  return {
    id: `game-${clock}`,
    created: clock,
    updated: clock,
    source: 'new',
    assisted: false,
    players: 1,
    mine: [0],
    pack: null,
    edition: 3,
    names: {},
    deal: `deal-${clock}`,
    board: 'eastern',
    variants: [],
    objective: null,
    fallen: null,
    result: { scores: [score], old_ones: 20, winners: score > 20 ? [0] : [] },
    feats: [],
    ...more,
  };
}
