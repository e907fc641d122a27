/** Where the campaign's markers stand, and the line between them. */
import { between, distance, towards, xy, type Point } from '../../map/geometry';
import { SHEET } from './geography';

const ROUNDS = 200;

/** Each as near its place as it can be, with `gap` between their centres, and all on the sheet. */
export function spreadOut(places: Point[], gap: number): Point[] {
  // Each starts a little aside, so that two at one place have a direction to part in.
  const markers = places.map((place, index) => towards(137 * index, 0.1, place));
  const within = (value: number, size: number) =>
    Math.min(Math.max(value, 0.6 * gap), size - 0.6 * gap);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, marker] of markers.entries()) {
      for (const other of markers.slice(index + 1)) {
        const far = distance(marker, other);
        if (far >= gap) continue;
        const share = (far - gap) / far / 2;
        const moved = [between(marker, other, share), between(other, marker, share)];
        Object.assign(marker, moved[0]);
        Object.assign(other, moved[1]);
      }
      marker.x = within(marker.x, SHEET.width);
      marker.y = within(marker.y, SHEET.height);
    }
  }
  return markers;
}

/** A gentle curve, as path data. */
export function leg(from: Point, to: Point): string {
  const { x, y } = between(from, to);
  return `M${xy(from)}Q${xy({ x: x - (to.y - from.y) / 7, y: y + (to.x - from.x) / 7 })} ${xy(to)}`;
}
