/** The newspaper's articles. Each is written only if the game gives it something to report. */
import type { TileView } from '../../api';
import { capitalised, nameOf } from '../../art/names';
import { paragraph } from '../../cards/text';
import { list, t } from '../../i18n';
import type { Battle } from './battles';
import { greatest, sum, type Facts } from './facts';
import { foesInProse, unitsInProse } from './prose';

export interface Article {
  topic: Topic;
  title: string;
  text: string;
}

type Draft = { title: string; sentences: string[] } | undefined;

const LONG_BATTLE = 5;

/** The most newsworthy first. */
const WRITERS = { fall, triumph, objective, interior, points, siege, disaster, land, alarm };
export type Topic = keyof typeof WRITERS;

/** The one that the headline is about comes first. */
export function articlesOf(facts: Facts, lead: Topic): Article[] {
  const topics = new Set([lead, ...(Object.keys(WRITERS) as Topic[])]);
  return [...topics].flatMap((topic) => {
    const draft = WRITERS[topic](facts);
    return draft ? { topic, title: draft.title, text: paragraph(draft.sentences) } : [];
  });
}

function told({ names }: Facts, { seat, hex, force, foes, rounds, killed, lost }: Battle) {
  return {
    name: names[seat],
    hex,
    rounds,
    force: unitsInProse(force),
    foes: foesInProse(foes),
    killed: foesInProse(killed),
    lost: unitsInProse(lost),
  };
}

function fall(facts: Facts): Draft {
  const battle = facts.fall;
  if (!battle) return;
  const params = told(facts, battle);
  return {
    title: t(`paper.fall.title.${facts.wording(2)}`),
    sentences: [
      t('paper.fall.came', { ...params, foes: capitalised(params.foes) }),
      t(`paper.fall.${battle.force.length ? battle.outcome : 'undefended'}`, params),
      battle.killed.length ? t('paper.fall.killed', params) : '',
    ],
  };
}

function triumph(facts: Facts): Draft {
  const battle = facts.triumph;
  if (!battle) return;
  const params = told(facts, battle);
  const count = facts.view.players[battle.seat]!.trophies.length;
  const attack = battle.rounds >= LONG_BATTLE ? 'attack.long' : 'attack';
  const ended = battle.outcome === 'cleared' ? `cleared.${facts.wording(3)}` : 'partly';
  return {
    title: t('paper.triumph.title', params),
    sentences: [
      t(`paper.triumph.${battle.defence ? 'defence' : attack}`, params),
      t(battle.rounds ? `paper.triumph.${ended}` : 'paper.triumph.at_once', params),
      t(battle.lost.length ? 'paper.triumph.cost' : 'paper.triumph.no_cost', params),
      count > battle.killed.length ? t('paper.triumph.tally', { ...params, count }) : '',
    ],
  };
}

function objective({ view, components, objective: progress, events, names }: Facts): Draft {
  const face = view.objective && components.objectives[view.objective];
  if (!face || !progress) return;
  const { vp, per, at_least, keep_out } = face;
  const { met, count } = progress;
  const breach = events.find((event) => event.type === 'breached');
  const things =
    per && t('paper.things', { count: at_least, things: t('cards.per', { per, count: at_least }) });
  const cordon =
    breach && 'hex' in breach ? t('paper.objective.breached', { hex: breach.hex }) : '';
  return {
    title: nameOf('objective', view.objective!),
    sentences: [
      keep_out
        ? t('paper.objective.cordon')
        : t('paper.objective.asked', { things, count, name: names[0] }),
      keep_out && met ? t('paper.objective.held') : cordon,
      t(met ? 'paper.objective.paid' : 'paper.objective.withheld', { vp }),
    ],
  };
}

function interior({ view, result, worth, wording }: Facts): Draft {
  const awake = view.old_ones.filter((tile) => tile.face_up);
  const asleep = view.old_ones.filter((tile) => !tile.face_up);
  const worst = (tiles: TileView[]) => {
    const { kind, hex } = greatest(tiles, (tile) => worth(tile.kind!))!;
    return { count: tiles.length, foe: foesInProse([kind!]), hex };
  };
  const points = { points: result.breakdown.old_ones.face_down, total: result.old_ones };
  return {
    title: t(`paper.interior.title.${wording(2)}`),
    sentences: [
      awake.length
        ? t(`paper.interior.awake.${wording(3)}`, worst(awake))
        : t('paper.interior.quiet'),
      asleep.length ? t('paper.interior.asleep', worst(asleep)) : t('paper.interior.surveyed'),
      points.points && result.medal === undefined ? t('paper.interior.points', points) : '',
    ],
  };
}

/** A seat's sources of points, the largest first. */
export function sourcesOf({ result }: Facts, seat: number): [part: string, points: number][] {
  const parts = Object.entries(result.breakdown.players[seat]!);
  return parts.filter(([, points]) => points > 0).sort((a, b) => b[1] - a[1]);
}

function points(facts: Facts): Draft {
  const { result, names, leader } = facts;
  const sources = sourcesOf(facts, leader).map(([part, points]) =>
    t('paper.points.source', { part, points }),
  );
  if (!result.winners.length || !sources.length || result.medal) return;
  const params = { name: names[leader], score: result.scores[leader] };
  return {
    title: t('paper.points.title'),
    sentences: [t('paper.points.sources', { ...params, sources: list(sources) })],
  };
}

function siege(facts: Facts): Draft {
  const held = facts.battles.filter(({ defence, outcome }) => defence && outcome === 'cleared');
  const others = held.filter((battle) => battle !== facts.triumph && battle.killed.length);
  const battle = greatest(others, ({ killed }) => sum(killed.map(facts.worth)));
  if (!battle) return;
  const count = held.filter(({ seat }) => seat === battle.seat).length;
  return {
    title: t('paper.siege.title'),
    sentences: [t('paper.siege.held', { ...told(facts, battle), count })],
  };
}

function disaster(facts: Facts): Draft {
  const failed = facts.battles.filter(
    (battle) => !battle.defence && battle.lost.length && !battle.killed.length && battle.outcome,
  );
  const battle = greatest(failed, ({ lost }) => lost.length);
  if (!battle) return;
  const params = told(facts, battle);
  return {
    title: t('paper.disaster.title'),
    sentences: [t('paper.disaster.cost', params), t(`paper.disaster.${battle.outcome}`)],
  };
}

export function blightedFarms({ view }: Facts, seat?: number): number {
  const players = view.players.filter((_, each) => each === (seat ?? each));
  return players.flatMap(({ farms }) => Object.values(farms)).filter((it) => it.blighted).length;
}

function land(facts: Facts): Draft {
  const { view, names, subject } = facts;
  const { tracks, farms } = view.players[subject]!;
  const [blighted, all] = [blightedFarms(facts, subject), blightedFarms(facts)];
  const count = Object.keys(farms).length;
  const state = !count ? 'none' : !blighted ? 'whole' : blighted === count ? 'ruined' : 'blighted';
  return {
    title: t('paper.land.title'),
    sentences: [
      t('paper.land.railway', { name: names[subject], count: tracks.length }),
      t(`paper.land.${state}`, { count, blighted }),
      all > blighted ? t('paper.land.others', { count: all - blighted }) : '',
    ],
  };
}

function alarm({ events, wording }: Facts): Draft {
  const [first, ...others] = events.flatMap((event) => (event.type === 'fled' ? event : []));
  if (!first) return;
  const params = { hex: first.hex, foe: foesInProse([first.kind]), count: others.length };
  return {
    title: t('paper.alarm.title'),
    sentences: [t(`paper.alarm.${wording(3)}`, params), t('paper.alarm.more', params)],
  };
}
