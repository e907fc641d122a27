import { colourOf } from './colours.svelte';

/** Each seat has a shape as well as a colour. The shapes reach about 10 from their centre. */
const SHAPES = [
  'M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0Z',
  'M-8.5 -8.5h17v17h-17Z',
  'M0 -11L11 8.5H-11Z',
  'M0 -11L11 0L0 11L-11 0Z',
];
const OLD_ONES_SHAPE =
  'M0 -11Q2.5 -5.5 8.6 -6.9Q5.8 -1.3 10.7 2.4Q4.7 3.8 4.8 9.9Q0 6 -4.8 9.9Q-4.7 3.8 -10.7 2.4Q-5.8 -1.3 -8.6 -6.9Q-2.5 -5.5 0 -11Z';

/** Here and below, the seat `null` is the Old Ones. */
export function seatShape(seat: number | null): string {
  return seat === null ? OLD_ONES_SHAPE : SHAPES[seat % SHAPES.length]!;
}

export function seatColour(seat: number | null, colour?: number): string {
  if (seat === null) return 'var(--violet)';
  return `var(--seat-${(colour ?? colourOf(seat)) % SHAPES.length})`;
}

/** A colour that is legible on the seat's own. */
export function seatInk(seat: number | null): string {
  return seat === null ? 'var(--ichor)' : `var(--seat-${colourOf(seat) % SHAPES.length}-ink)`;
}
