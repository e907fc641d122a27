/** Turns one player's tracks into curves that run smoothly through each hex. */
import { between, distance, ends, locate, xy, type Point } from './geometry';

export interface Stretch {
  name: string;
  /** Path data, starting at the end nearer the port. */
  path: string;
  /** Where it crosses the border. */
  middle: Point;
  /** Where the line stops in open country. */
  buffers: Point[];
}

export function railway(tracks: string[], port: string | null): Stretch[] {
  const links = new Map<string, string[]>();
  for (const [a, b] of tracks.map(ends)) {
    links.set(a, [...(links.get(a) ?? []), b]);
    links.set(b, [...(links.get(b) ?? []), a]);
  }
  const reached = new Set(port ? [port] : []);
  for (const hex of reached) links.get(hex)?.forEach((next) => reached.add(next));
  const outward = [...reached];

  /** A train that enters `hex` from `from` leaves by the straightest way. */
  function exit(hex: string, from: string): string | undefined {
    if (hex === port) return undefined;
    const far = (other: string) => Math.round(distance(locate(other), locate(from)));
    const others = links.get(hex)!.filter((other) => other !== from);
    return others.sort((a, b) => far(b) - far(a) || a.localeCompare(b))[0];
  }

  /** The control point and the end of the curve that runs from the border into `hex`. */
  function tail(hex: string, from: string): [Point, Point] {
    const hub = locate(hex);
    const entry = between(hub, locate(from));
    const to = exit(hex, from);
    if (!to) return [between(entry, hub), between(entry, hub, hex === port ? 1 : 0.76)];
    const leaving = between(hub, locate(to));
    // A branch runs on until it has merged; the two halves of a main line meet half way.
    if (exit(hex, to) !== from) return [hub, leaving];
    return [between(entry, hub), between(between(entry, leaving), hub)];
  }

  return tracks.map((name) => {
    const [a, b] = ends(name).sort((p, q) => outward.indexOf(p) - outward.indexOf(q));
    const [bendA, start] = tail(a, b);
    const [bendB, end] = tail(b, a);
    const middle = between(locate(a), locate(b));
    const stops = (hex: string) => hex !== port && links.get(hex)!.length === 1;
    return {
      name,
      path: `M${xy(start)}Q${xy(bendA)} ${xy(middle)}Q${xy(bendB)} ${xy(end)}`,
      middle,
      buffers: [...(stops(a) ? [start] : []), ...(stops(b) ? [end] : [])],
    };
  });
}
