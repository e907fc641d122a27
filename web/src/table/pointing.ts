// Pointing at the map: what lights up, and what a touch means.
import type { Option } from '../api';
import type { Draft as Pencil, Light } from '../map/types';
import type { Desk } from './desk.svelte';

const LIGHTS: Record<string, Light> = {
  port: 'place',
  route: 'rail',
  mine: 'mine',
  plant: 'farm',
  attack: 'attack',
  pick: 'pick',
};
const VERB_AT_STEP: Record<string, string> = {
  port: 'port',
  track: 'route',
  farm: 'plant',
  muster: 'attack',
  scout: 'pick',
  restore: 'pick',
};
const VERB_OF_ACTION: Record<string, string> = {
  rail: 'route',
  mine: 'mine',
  farm: 'plant',
  attack: 'attack',
};

/** The kind of option that a touch on a hex would now choose. */
function pointedVerb(desk: Desk): string | undefined {
  return desk.step === 'turn' ? VERB_OF_ACTION[desk.action ?? ''] : VERB_AT_STEP[desk.step ?? ''];
}

function pointable(desk: Desk): Option[] {
  const verb = pointedVerb(desk);
  if (!verb) return [];
  // A muster asks for units, but another target can still be chosen.
  return verb === 'attack' ? desk.opening(verb) : desk.draft.options(verb);
}

export function lights(desk: Desk): Record<string, Light> {
  const finished = desk.draft.complete && ['route', 'plant'].includes(pointedVerb(desk) ?? '');
  const open = finished ? [] : pointable(desk).filter((option) => !option.refusal);
  return Object.fromEntries(open.map((option) => [option.hex, LIGHTS[option.verb]]));
}

export function offeredTracks(desk: Desk): string[] {
  if (pointedVerb(desk) !== 'route' || desk.draft.complete) return [];
  return desk.draft.options('track').map((option) => option.item!);
}

/** The tracks among some moves, as the map names them. */
export function tracksIn(moves: string[]): string[] {
  return moves.filter((move) => move.startsWith('track ')).map((move) => move.slice(6));
}

export function pencilled(desk: Desk): Pencil | null {
  const { picked, moves } = desk.draft;
  if (picked.length === 0 || desk.table.to_move === null) return null;
  const farms = picked.filter((option) => option.verb === 'plant');
  return {
    seat: desk.table.to_move,
    tracks: tracksIn(moves),
    farms: Object.fromEntries(farms.map((option) => [option.hex, option.item])),
    port: picked.find((option) => option.verb === 'port')?.hex,
  };
}

export function touchHex(desk: Desk, hex: string): void {
  desk.attend();
  const { draft } = desk;
  const here = pointable(desk).filter((option) => option.hex === hex);
  const open = here.filter((option) => !option.refusal);
  const option = open.find((each) => each.item === desk.farmKind) ?? open[0];
  const planted = draft.picked.findIndex((each) => each.verb === 'plant' && each.hex === hex);
  const reroute = desk.action === 'rail' && desk.opening('route').find((o) => o.hex === hex);

  if (planted >= 0) draft.back(planted);
  else if (option?.verb === 'attack') desk.begin(option);
  else if (option) desk.pick(option);
  else if (reroute) desk.begin(reroute);
  else if (here[0]) desk.notice = here[0].refusal;
  else if (draft.picked.length > 0 && pointedVerb(desk))
    desk.notice = { code: 'unlit', params: {} };
  else look(desk, hex);
}

function look(desk: Desk, hex: string): void {
  const again = desk.selected === hex;
  if (desk.onTurn) desk.cancel();
  desk.selected = again ? null : hex;
}

export function touchTrack(desk: Desk, track: string): void {
  const option = desk.draft.options('track').find((each) => each.item === track);
  if (option) desk.pick(option);
}
