// What a small map keeps in sight.
import { ends } from '../map/geometry';
import { namedHexes } from '../scenario/marks';
import { lights, offeredTracks, plannedPieces } from './pointing';
import type { TableUi } from './ui.svelte';

/** The hexes where the action is. `taught` are those that the tutorial speaks of. */
export function followedHexes(ui: TableUi, taught: string[]): string[] {
  if (ui.pastMoment) return ui.pastMoment.hexes;
  if (ui.scene.playing) return ui.scene.spot;
  const { view, seat, to_move: toMove } = ui.table;
  const prompt = ui.draft.asking?.prompt ?? view.prompt;
  if (prompt && 'hex' in prompt && prompt.hex) return [prompt.hex];
  // Ports are offered along the whole coast, which would leave the lesson's hex too small to read.
  if (ui.step === 'port' && taught.length > 0) return taught;
  const planned = plannedPieces(ui);
  const tracks = [...offeredTracks(ui), ...(planned?.tracks ?? [])];
  const pointed = [
    ...Object.keys(lights(ui)),
    ...tracks.flatMap(ends),
    ...Object.keys(planned?.farms ?? {}),
  ];
  if (pointed.length > 0) return [...pointed, ...taught];
  const own = view.players[seat ?? toMove ?? -1];
  if (!own?.port || ui.table.over) return taught;
  // A decision that is made in its panel leaves too little room for the whole railway.
  if (ui.action || (ui.step ?? 'turn') !== 'turn') return [own.port, ...taught];
  // In a scenario, an ally's port matters as much as one's own.
  const ports = ui.scenario ? view.players.flatMap(({ port }) => port ?? []) : [own.port];
  return [...ports, ...own.tracks.flatMap(ends), ...namedHexes(ui.components), ...taught];
}
