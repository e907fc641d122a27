import type { Played } from '../api';
import type { MedalName } from '../scenario/medals';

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

/** A finished game of a built-in scenario. */
export function tried(id: string, medal: MedalName | null, puzzle = false): Played {
  const result = { scores: [0], old_ones: 20, winners: medal ? [0] : [], medal };
  return played(0, { pack: id, edition: null, scenario: { id, puzzle, name: { en: id } }, result });
}
