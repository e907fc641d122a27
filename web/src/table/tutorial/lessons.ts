// The lessons of the guided game, whose position is the server's tutorial.txt.
import type { GameEvent } from '../../api';

export interface Lesson {
  name: string;
  action?: string;
  hexes?: string[];
  /** Whether these events show that it has been learnt. One without this is only read. */
  learnt?: (events: GameEvent[]) => boolean;
}

const saw =
  (type: GameEvent['type'], times = 1) =>
  (events: GameEvent[]) =>
    events.filter((event) => event.type === type).length >= times;

export const LESSONS: Lesson[] = [
  { name: 'welcome', hexes: ['E8'] },
  { name: 'rail', action: 'rail', hexes: ['E6'], learnt: saw('track') },
  { name: 'mine', action: 'mine', hexes: ['E6'], learnt: saw('mined') },
  { name: 'farm', action: 'farm', hexes: ['E7'], learnt: saw('farm') },
  { name: 'buy', action: 'buy', learnt: saw('enlisted') },
  { name: 'mix', action: 'buy', learnt: saw('enlisted', 2) },
  { name: 'attack', action: 'attack', hexes: ['E5'], learnt: saw('combat') },
  { name: 'combat', learnt: saw('combat_ended') },
  {
    name: 'retrieve',
    action: 'retrieve',
    learnt: (events) => events.some((e) => e.type === 'action' && e.action === 'retrieve'),
  },
  { name: 'wake', learnt: saw('revelation') },
  { name: 'march' },
  { name: 'own', hexes: ['D6'] },
];
