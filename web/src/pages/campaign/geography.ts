/** The continent, as longitudes and latitudes south, and where they fall on the sheet. */
import { between, distance, xy, type Point } from '../../map/geometry';
import { swell } from '../../map/noise';

export const SHEET = { width: 1000, height: 880 };

// A conic projection about the middle of the continent, so that the parallels curve.
const MERIDIAN = 133.6;
const PARALLEL = -27;
const PER_DEGREE = 22.6;
const CONE = 0.36;
const APEX = (Math.cos((PARALLEL * Math.PI) / 180) / CONE) * (180 / Math.PI);

export function project(longitude: number, latitude: number): Point {
  const radius = (APEX + latitude - PARALLEL) * PER_DEGREE;
  const angle = (CONE * (longitude - MERIDIAN) * Math.PI) / 180;
  return {
    x: 492 + radius * Math.sin(angle),
    y: 432 + APEX * PER_DEGREE - radius * Math.cos(angle),
  };
}

/** From text such as "142.5 10.7, 143 11.9". */
function points(text: string): Point[] {
  return text.split(',').map((pair) => {
    const [longitude = 0, south = 0] = pair.trim().split(/\s+/).map(Number);
    return project(longitude, -south);
  });
}

/** A point about every `step` along a line. */
function along(line: Point[], step: number): Point[] {
  return line.slice(1).flatMap((to, index) => {
    const from = line[index]!;
    const count = Math.max(1, Math.round(distance(from, to) / step));
    return Array.from({ length: count }, (_, part) => between(from, to, part / count));
  });
}

/** As path data, with the small bays and bends that a list of places lacks. */
function inked(line: Point[]): string {
  const rough = along(line, 3.5).map(({ x, y }) => ({
    x: x + 1.7 * swell(x / 7, y / 7),
    y: y + 1.7 * swell(y / 7 + 40, x / 7),
  }));
  return `M${rough.map(xy).join('L')}`;
}

function ring(text: string): string {
  const line = points(text);
  return `${inked([...line, line[0]!])}Z`;
}

// Clockwise from Cape York.
const MAINLAND = `142.5 10.7, 142.85 11.4, 142.9 11.9, 143.2 12, 143.1 12.3, 143.45 12.7, 143.6 13.7,
  143.8 14.4, 144.15 14.3, 144.5 14.2, 144.7 14.55, 145.3 14.95, 145.3 15.5, 145.45 16.4, 145.9 16.9,
  146.1 17.7, 146 18.2, 146.35 18.6, 146.3 18.9, 146.8 19.25, 147.4 19.35, 147.7 19.8, 148.3 20,
  148.9 20.35, 148.7 20.6, 149.2 21.1, 149.5 21.9, 149.7 22.45, 150 22.1, 150.5 22.5, 150.7 22.35,
  150.85 23.5, 151.3 23.85, 151.9 24.2, 152.5 24.9, 152.9 25.3, 153.25 24.75, 153.1 25.9, 153.15 26.8,
  153.1 27.3, 153.5 27.6, 153.62 28.65, 153.35 29.4, 153.1 30.4, 153.05 31.05, 152.55 32.4, 151.8 32.9,
  151.3 33.7, 150.9 34.4, 150.8 35.1, 150.2 35.75, 149.95 36.9, 149.97 37.5, 149.3 37.8, 148.2 37.85,
  147.5 38.15, 146.85 38.65, 146.45 38.75, 146.4 39.1, 146.1 38.85, 145.5 38.6, 144.85 38.4,
  145.1 38.1, 144.9 37.85, 144.45 38.1, 144.55 38.3, 143.55 38.85, 142.5 38.4, 141.6 38.35, 140.65 38.05,
  139.8 37.2, 139.85 36.75, 139.55 36.05, 138.9 35.55, 138.1 35.62, 138.5 35.1, 138.5 34.75,
  138.1 34.15, 137.75 35.1, 136.85 35.28, 137 34.9, 137.45 34.9, 137.5 34.2, 137.95 33.55, 137.8 32.55,
  137.55 33.1, 137.2 33.65, 136.4 34.1, 135.9 34.65, 135.95 35, 135.15 34.55, 135.4 34.45, 135.2 33.95,
  134.7 33.25, 134.1 32.9, 134.25 32.55, 133.6 32.1, 132.9 31.97, 132.2 32, 131.15 31.47, 130 31.6,
  129 31.7, 127.3 32.27, 126.15 32.23, 125 32.75, 124.15 33.05, 123.55 33.92, 122.2 33.95, 121.3 33.83,
  120 33.95, 119.4 34.4, 118.9 34.5, 118 35.1, 116.65 35.05, 116 34.85, 115.65 34.45, 115.1 34.35,
  115 33.55, 115.4 33.63, 115.7 33.2, 115.75 31.9, 115.05 30.5, 114.95 29.4, 114.6 28.7, 114.15 28.1,
  114 27.3, 113.15 26.15, 113.7 26.65, 113.45 25.6, 113.9 26.05, 114.2 26.4, 114.2 25.85, 113.4 24.45,
  113.8 23.4, 113.65 22.6, 114.1 21.8, 114.25 22.5, 114.65 21.85, 115.5 21.5, 116.2 20.9, 116.8 20.6,
  117.6 20.7, 118.6 20.3, 119.1 19.97, 120.2 19.9, 121.1 19.55, 121.8 18.55, 122.35 18.1, 122.2 17.3,
  122.95 16.4, 123.55 17.5, 123.9 17.1, 123.55 16.2, 124.45 16.35, 124.45 15.5, 125.15 15.3,
  125.2 14.6, 125.9 14.55, 126.1 13.9, 126.5 14.1, 126.9 13.75, 127.6 14.15, 128.2 14.75, 128.1 15.25,
  128.5 14.8, 129.6 15.15, 129.75 14.8, 129.4 14.35, 129.85 13.6, 130.25 13.3, 130.15 12.95,
  130.85 12.4, 131.3 12.1, 132.3 12.25, 132.65 12.05, 132.5 11.55, 131.8 11.25, 132.4 11.2, 133.2 11.7,
  134.2 12.05, 135.1 12.25, 135.9 11.85, 136.2 12.45, 136.55 11.9, 136.97 12.3, 136.5 12.85,
  136.45 13.25, 135.9 13.3, 135.95 14.1, 135.4 14.8, 136.3 15.55, 137.1 15.9, 138.1 16.6, 139.05 16.95,
  139.3 17.35, 140.1 17.7, 140.85 17.45, 141.3 16.5, 141.65 15.1, 141.5 13.7, 141.85 12.75, 141.6 12.55,
  142 11.8, 142.15 10.95`;

const ISLANDS = [
  // Tasmania, King and Flinders
  `144.7 40.7, 145.3 40.78, 146.3 41.17, 147.3 41, 148 40.75, 148.3 41, 148.3 42.2, 148.05 42.15,
    147.95 43.2, 147.45 42.95, 147.25 43.45, 146.85 43.63, 146.05 43.52, 145.45 42.9, 145.2 42.2,
    144.7 41.3`,
  '143.9 39.6, 144.12 39.7, 144.1 40.1, 143.87 40.1',
  '147.9 39.7, 148.3 39.98, 148.4 40.42, 148.05 40.4',
  // Kangaroo, Melville, Groote and Mornington
  '136.55 35.8, 137.5 35.58, 138.1 35.85, 137.5 36.07, 136.7 36.03',
  '130.05 11.8, 130.4 11.2, 130.8 11.4, 131.3 11.2, 131.5 11.45, 130.95 11.92',
  '136.4 13.85, 136.9 13.75, 136.95 14.3, 136.35 14.22',
  '139.15 16.7, 139.35 16.45, 139.72 16.47, 139.4 16.7',
];

export const LAND = [MAINLAND, ...ISLANDS].map(ring).join('');

// Eyre, Torrens, Gairdner, Frome, Mackay and Barlee
export const SALT_LAKES = [
  '136.9 28, 137.5 27.9, 137.8 28.7, 137.5 29.4, 136.9 29.05',
  '137.2 30.2, 137.7 30.4, 138 31.7, 137.6 31.3',
  '135.4 31, 136 31.2, 136.2 32.1, 135.7 31.8',
  '139.6 30.4, 140 30.4, 139.9 31.1, 139.55 30.9',
  '128.3 22.3, 129.1 22.1, 129.1 22.7, 128.5 22.65',
  '119 29, 119.8 28.9, 119.9 29.4, 119.3 29.35',
]
  .map(ring)
  .join('');

// Murray, Darling, Murrumbidgee, Cooper, Flinders, Fitzroy, Gascoyne and Murchison
export const RIVERS = [
  '148 36.3, 146.9 36.1, 144.8 36, 143.5 35.3, 143.2 34.7, 141.9 34.1, 139.7 34, 139.6 34.8, 139.2 35.6',
  '151 28.7, 149 28.8, 148 29.9, 145.9 30.1, 143.4 31.6, 142.4 32.5, 142.5 33.4, 141.9 34.1',
  '149 35, 147.4 35.1, 144.8 34.5, 143.2 34.7',
  '145 23.2, 142.7 25.4, 141.9 27.3, 140.2 27.7, 137.8 28.4',
  '144.3 20.7, 141.7 20.3, 140.9 19, 140.6 17.6',
  '127 17.2, 125.6 18.2, 124.5 18.3, 123.55 17.5',
  '119 25, 116.8 24.8, 115.2 25.05, 113.65 24.85',
  '118.6 26, 116.3 26.4, 115.6 27.6, 114.1 27.7',
]
  .map((river) => inked(points(river)))
  .join('');

function scattered(line: string, step: number, by: number): Point[] {
  return along(points(line), step).map(({ x, y }) => ({
    x: x + by * swell(x / 5, y / 5),
    y: y + by * swell(y / 5 + 9, x / 5),
  }));
}

/** The northernmost first, so that the nearer peak hides the further. */
export const PEAKS = [
  '144.3 16, 145.2 18.5, 146.2 21, 147.2 23.5, 148.5 25.2, 151.3 26.8, 151.8 29.3, 151.2 31.6, 149.9 33.4, 149 35.8, 147.6 37, 145 37.3',
  '147.3 20.9, 149 23, 150.8 25',
  '151 29.5, 149.6 31.6, 148.8 34, 148 36.2',
  '131 23.5, 135.3 23.4',
  '129 25.6, 132.6 26.3',
  '116.6 22, 119.8 23.2',
  '117 23.4, 119 24',
  '125.3 16.5, 127.6 17.6, 128.8 16.8',
  '139.2 30.1, 138.6 31.6, 138.7 33.4',
  '145.9 41.9, 147 42.5, 147.6 42',
]
  .flatMap((range) => scattered(range, 15, 6))
  .sort((a, b) => a.y - b.y);

/** Stipple for the deserts, as path data. */
export const DUNES = [
  '121.5 20.5, 127 20, 132 19.6, 133 21, 122.5 22, 123 23.5, 127.5 23.8, 122 25.2',
  '123 27, 128.5 27.4, 133.5 28.2, 124 28.8, 125 30, 132 29.6',
  '135.8 24, 138.6 24.2, 135.8 25.4, 139.5 25.8, 136.2 26.8, 140.5 26.8',
]
  .flatMap((desert) => scattered(desert, 9, 13))
  .map((dune) => `M${xy(dune)}q3 -2.6 6 0`)
  .join('');

function steps(first: number, last: number, step: number): number[] {
  return Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
}

export function parallel(latitude: number): string {
  return `M${steps(96, 172, 2)
    .map((longitude) => xy(project(longitude, latitude)))
    .join('L')}`;
}

export const GRATICULE = [
  ...steps(-45, -5, 5).map(parallel),
  ...steps(100, 170, 5).map((east) => `M${xy(project(east, 0))}L${xy(project(east, -50))}`),
].join('');
