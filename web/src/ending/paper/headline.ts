/** The headline: the most striking thing that is true of this game. */
import { nameOf } from '../../art/names';
import { list, t, type Params } from '../../i18n';
import { blightedFarms, sourcesOf, type Topic } from './articles';
import { greatest, type Facts } from './facts';

const CLOSE = 3;
const MANY_FARMS = 6;

/** The end of its message's key, the article that tells the rest, and its parameters. */
type Angle = [key: string, topic: Topic, params?: Params];

export function headlineOf(facts: Facts): { text: string; topic: Topic } {
  const { view, result, names, chief, components } = facts;
  const held = result.medal !== undefined ? ordered : result.winners.length ? won : lost;
  const angle = view.fallen !== null ? fallen : held;
  const [key, topic, params] = angle(facts);
  const together = components.rules.cooperative && names.length > 1;
  const text = t(`paper.headline.${key}.${facts.wording(2)}`, {
    winner: together ? t('paper.allies') : list(result.winners.map((seat) => names[seat]!)),
    chief: chief && nameOf('old_one', chief),
    ...params,
  });
  return { text, topic };
}

function fallen({ view, result, names, fall, worth }: Facts): Angle {
  const seat = view.fallen!;
  const hex = view.players[seat]!.port;
  const conquerors = view.old_ones.filter((tile) => tile.hex === hex).map((tile) => tile.kind!);
  const kind = greatest(conquerors, worth);
  const params = { name: names[seat], foe: kind ? nameOf('old_one', kind) : t('paper.enemy') };
  if (result.winners.includes(seat)) return ['fallen_won', 'fall', params];
  if (result.winners.length) return ['fallen_rival', 'fall', params];
  if (fall?.force.length === 0) return ['undefended', 'fall', params];
  if (fall?.outcome === 'madness') return ['madness', 'fall', params];
  return [names.length > 1 ? 'fallen_named' : 'fallen', 'fall', params];
}

function slewTheChief({ chief, triumph }: Facts): boolean {
  return chief !== undefined && !!triumph?.killed.includes(chief);
}

/** In a scenario the news is whether its orders were carried out. */
function ordered(facts: Facts): Angle {
  const { result, triumph, names } = facts;
  const topic = triumph ? 'triumph' : 'land';
  if (result.medal && slewTheChief(facts)) return ['chief_slain', topic, { hex: triumph!.hex }];
  return [`medal_${result.medal ?? 'none'}`, topic, { name: names[0] }];
}

function won(facts: Facts): Angle {
  const { view, result, leader, components, triumph } = facts;
  if (slewTheChief(facts)) return ['chief_slain', 'triumph', { hex: triumph!.hex }];
  if (!view.old_ones.length) return ['cleared', 'interior'];
  const rivals = result.scores.filter((_, seat) => !result.winners.includes(seat));
  const score = Math.min(...result.winners.map((seat) => result.scores[seat]!));
  const margin = score - Math.max(result.old_ones, ...rivals);
  if (margin <= CLOSE) return ['narrow_win', 'points', { margin }];
  if (components.rules.cooperative && result.scores.length > 1) return ['together', 'triumph'];
  if (result.winners.length > 1) return ['shared', 'points'];
  const [part] = sourcesOf(facts, leader)[0]!;
  if (part === 'trophies' || part === 'vp_tokens') return ['by_arms', 'points'];
  return [`by_${part}`, part === 'objective' ? 'objective' : 'points'];
}

function lost(facts: Facts): Angle {
  const { view, result, chief, components } = facts;
  const score = (components.rules.cooperative ? Math.min : Math.max)(...result.scores);
  const margin = result.old_ones - score;
  const blighted = blightedFarms(facts);
  if (margin <= CLOSE) return ['narrow_loss', 'interior', { margin }];
  if (slewTheChief(facts)) return ['slain_in_vain', 'triumph'];
  if (view.old_ones.some((tile) => tile.face_up && tile.kind === chief))
    return ['chief_walks', 'interior'];
  const asleep = result.breakdown.old_ones.face_down;
  if (asleep > margin && asleep * 2 > result.old_ones) return ['sleepers', 'interior'];
  return blighted >= MANY_FARMS ? ['blight', 'land', { blighted }] : ['overrun', 'interior'];
}
