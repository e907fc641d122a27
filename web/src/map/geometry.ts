/** Where hexes lie on the sheet. They are flat-topped, and odd columns sit half a hex lower. */

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}
export interface Cell {
  column: number;
  row: number;
}

export const RADIUS = 50;
export const HEIGHT = RADIUS * Math.sqrt(3);

export function centre({ column, row }: Cell): Point {
  return { x: column * RADIUS * 1.5, y: (row + (column & 1) / 2) * HEIGHT };
}

/** The centre of a hex from its name, such as "E8". */
export function locate(name: string): Point {
  return centre({ column: name.charCodeAt(0) - 'A'.charCodeAt(0), row: Number(name.slice(1)) - 1 });
}

/** The two hexes of a track, such as "E7-E8". */
export function ends(track: string): [string, string] {
  const [from = '', to = ''] = track.split('-');
  return [from, to];
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point that far away, at a bearing in degrees clockwise from north. */
export function towards(bearing: number, far: number, from: Point = { x: 0, y: 0 }): Point {
  const angle = (bearing * Math.PI) / 180;
  return { x: from.x + far * Math.sin(angle), y: from.y - far * Math.cos(angle) };
}

/** A point as path data. */
export function xy({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

export function corners(at?: Point, radius = RADIUS): Point[] {
  return [30, 90, 150, 210, 270, 330].map((bearing) => towards(bearing, radius, at));
}

export function hexagon(at?: Point, radius = RADIUS): string {
  return `M${corners(at, radius).map(xy).join('L')}Z`;
}

export function grow(box: Box, by: number): Box {
  return { x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by };
}

export function bounds(cells: Cell[]): Box {
  const points = cells.length ? cells.map(centre) : [{ x: 0, y: 0 }];
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const x = Math.min(...xs) - RADIUS;
  const y = Math.min(...ys) - HEIGHT / 2;
  return { x, y, width: Math.max(...xs) + RADIUS - x, height: Math.max(...ys) + HEIGHT / 2 - y };
}

/** Whether a box keeps off every hex. */
export function isClear(box: Box, cells: Cell[]): boolean {
  return cells.map(centre).every((point) => {
    const x = Math.max(box.x, Math.min(point.x, box.x + box.width));
    const y = Math.max(box.y, Math.min(point.y, box.y + box.height));
    return distance(point, { x, y }) >= HEIGHT / 2;
  });
}

export const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Where an arrow key leads: along the row or column if it can, else to the nearest hex that way. */
export function step<T extends Cell>(from: Cell, arrow: Point, cells: T[]): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const cell of cells) {
    const across = cell.column - from.column;
    const down = cell.row - from.row;
    const ahead = across * arrow.x + down * arrow.y;
    const cost = ahead + 1.5 * Math.abs(across * arrow.y + down * arrow.x);
    if (ahead > 0 && cost < lowest) [best, lowest] = [cell, cost];
  }
  return best;
}
