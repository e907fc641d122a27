/** The pen work of each terrain, as path data about a hex's centre. */
import { between, towards, xy, type Cell, type Point } from './geometry';
import { hand, type Hand } from './noise';
import type { Terrain } from './types';

export interface Texture {
  /** Lighter and darker patches of colour, under the pen. */
  light: string;
  shade: string;
  pen: string;
}

const line = (from: Point, to: Point) => `M${xy(from)}L${xy(to)}`;
const dot = (at: Point) => `M${xy(at)}h.1`;
const shift = (at: Point, x: number, y: number) => ({ x: at.x + x, y: at.y + y });
const times = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Places spread evenly but loosely over a hex, like the seeds of a sunflower. */
function scatter(count: number, radius: number, any: Hand): Point[] {
  const turn = any(0, 360);
  return Array.from({ length: count }, (_, index) =>
    towards(turn + index * 137.5 + any(-9, 9), radius * Math.sqrt((index + 0.5) / count)),
  );
}

function stipple(count: number, any: Hand): string {
  return scatter(count, 42, any)
    .map((at) => dot(shift(at, any(-2, 2), any(-2, 2))))
    .join('');
}

function tuft(at: Point): string {
  return `M${xy(at)}m-2 0l-2.2 -3.2m4.2 3.2v-5m2 5l2.2 -3.2`;
}

function tree(at: Point): Texture {
  const crown = `M${xy(at)}m-4 -3a2.7 2.7 0 0 1 .5 -5.2a3.7 3.7 0 0 1 7 0a2.7 2.7 0 0 1 .5 5.2z`;
  return { light: '', shade: crown, pen: `${crown}M${xy(at)}m0 -3v5m-2 0h6` };
}

function hill(foot: Point, any: Hand): Texture {
  const width = any(14, 18);
  const left = shift(foot, -width, 0);
  const right = shift(foot, width, 0);
  const peak = shift(foot, any(-3, 3), -any(14, 21));
  const shoulder = shift(between(left, peak, 0.55), any(-1, 2), any(-1, 2));
  const ridge = `M${xy(left)}L${xy(shoulder)}Q${xy(shift(peak, -3, 0))} ${xy(peak)}Q${xy(shift(peak, 3, 1))} ${xy(between(peak, right, 0.5))}L${xy(right)}`;
  const hachures = times(6, (index) => {
    const top = between(peak, right, 0.08 + index * 0.145);
    return line(top, shift(top, -2.5, (foot.y - top.y) * any(0.7, 1)));
  });
  const spur = shift(foot, -3, 2);
  return {
    light: `${ridge}L${xy(spur)}Z`,
    shade: `M${xy(peak)}L${xy(right)}L${xy(spur)}Z`,
    pen: ridge + hachures,
  };
}

function dune(at: Point, any: Hand): Texture {
  const half = any(11, 16);
  const crest = `M${xy(shift(at, -half, 0))}Q${xy(shift(at, 0, -9))} ${xy(shift(at, half, 1))}`;
  const lee = times(14, () => dot(shift(at, any(-0.7, 0.7) * half, any(-2, 3.5))));
  return { light: '', shade: `${crest}Z`, pen: crest + lee };
}

/** One of the three diamonds that make up a hex, ploughed as two fields. */
function fields(bearing: number, any: Hand): Texture[] {
  const hub = towards(bearing + 60, 2.5);
  const at = (u: number, v: number) => towards(bearing + 120, v, towards(bearing, u, hub));
  const hedge = any(16, 27);
  const strips = [
    [0, hedge - 1.5],
    [hedge + 1.5, 43],
  ] as const;
  return strips.map(([near, far], index) => {
    const patch = `M${[at(near, 0), at(far, 0), at(far, 43), at(near, 43)].map(xy).join('L')}Z`;
    const furrows = index
      ? times(8, (n) => line(at(near, 2 + n * 5.5), at(far, 2 + n * 5.5)))
      : times(Math.floor(far / 5), (n) => line(at(3 + n * 5, 1), at(3 + n * 5, 42)));
    const crop = any(0, 3);
    return {
      light: crop < 1.2 ? patch : '',
      shade: crop > 2 ? patch : '',
      pen: any(0, 1) < 0.7 ? furrows : '',
    };
  });
}

const penned = (pen: string): Texture => ({ light: '', shade: '', pen });

const HILL_FEET = [
  { x: 0, y: -13 },
  { x: -24, y: 6 },
  { x: 23, y: 5 },
  { x: -11, y: 31 },
  { x: 13, y: 24 },
];

const DRAW: Record<Terrain, (any: Hand) => Texture[]> = {
  hills: (any) => HILL_FEET.map((foot) => hill(shift(foot, any(-3, 3), any(-3, 3)), any)),
  outback: (any) => [
    ...scatter(10, 38, any).map((at) =>
      any(0, 1) < 0.16 ? tree(shift(at, 0, 5)) : penned(tuft(shift(at, 0, 4))),
    ),
    penned(stipple(16, any)),
  ],
  desert: (any) => [...scatter(4, 34, any).map((at) => dune(at, any)), penned(stipple(46, any))],
  farmland: (any) => [30, 150, 270].flatMap((bearing) => fields(bearing, any)),
  coast: (any) =>
    scatter(7, 36, any).map((at) =>
      any(0, 1) < 0.3 ? tree(shift(at, 0, 5)) : penned(`M${xy(at)}m-5 2h8m-4 2.6h7`),
    ),
};

export function texture(terrain: Terrain, { column, row }: Cell): Texture {
  const parts = DRAW[terrain](hand(column * 64 + row));
  const all = (layer: keyof Texture) => parts.map((part) => part[layer]).join('');
  return { light: all('light'), shade: all('shade'), pen: all('pen') };
}
