import { beforeEach, describe, expect, test } from 'vitest';
import type { GameEvent, TileView } from '../../api';
import { languages, locale } from '../../i18n';
import { recordings } from '../../scene/recordings.test-support';
import { verdict } from '../verdict';
import { articlesOf, type Topic } from './articles';
import { factsOf, type FinishedGame } from './facts';
import { headlineOf } from './headline';
import { rankOf } from './rank';

const PLAYED = recordings(3).map(({ components, steps }): FinishedGame => {
  const { view, outlook } = steps.at(-1)!;
  return {
    view,
    result: view.result!,
    events: steps.flatMap(({ events }) => events),
    components,
    objective: outlook.objective,
    names: ['甲', '乙', '丙', '丁'].slice(0, view.players.length),
    mine: [0],
  };
});

beforeEach(() => locale.set('en'));

describe('in whole games', () => {
  test.each(languages)('every sentence is written in %s', async (language) => {
    await locale.set(language);
    for (const facts of PLAYED.map(factsOf)) {
      const { text, topic } = headlineOf(facts);
      const articles = articlesOf(facts, topic).flatMap(({ title, text }) => [title, text]);
      expect(articles.length).toBeGreaterThan(3);
      for (const words of [text, ...articles]) {
        expect(words).not.toMatch(language === 'zh' ? /[a-z]/ : /[_{}]|paper\.|undefined|NaN/);
      }
    }
  });

  test('the battles account for every unit that is gone, and for what took a port', () => {
    for (const { view, events, battles, fall } of PLAYED.map(factsOf)) {
      const enlisted = events.flatMap((it) => (it.type === 'enlisted' ? it.count : []));
      const left = view.players.flatMap(({ army }) => Object.values(army));
      const total = (counts: number[]) => counts.reduce((a, b) => a + b, 0);
      expect(battles.flatMap(({ lost }) => lost)).toHaveLength(total(enlisted) - total(left));
      const port = view.fallen === null ? null : view.players[view.fallen]!.port;
      const inPort = view.old_ones.filter(({ hex }) => hex === port).map(({ kind }) => kind);
      expect(fall?.foes.slice(fall.killed.length).sort() ?? []).toEqual(inPort.sort());
    }
  });
});

interface Ending {
  scores: number[];
  theirs: number;
  winners?: number[];
  fallen?: number;
  tiles?: [kind: string, hex: string, faceUp: boolean][];
  faceDown?: number;
  events?: GameEvent[];
  cooperative?: boolean;
}

/** Every player's port is at E8, and all their points are from farms. */
function ended({
  scores,
  theirs,
  winners = [],
  tiles = [['zombies', 'A1', true]],
  ...rest
}: Ending) {
  const { view, components } = PLAYED[0]!;
  const none = { phosphate: 0, trophies: 0, vp_tokens: 0, personalities: 0, objective: 0 };
  const faceDown = rest.faceDown ?? 0;
  return factsOf({
    view: {
      ...view,
      objective: null,
      fallen: rest.fallen ?? null,
      players: scores.map(() => ({ ...view.players[0]!, port: 'E8', farms: {} })),
      old_ones: tiles.map(([kind, hex, face_up]) => ({ kind, hex, face_up }) as TileView),
    },
    result: {
      scores,
      old_ones: theirs,
      winners,
      breakdown: {
        players: scores.map((farms) => ({ farms, ...none })),
        old_ones: { face_up: theirs - faceDown, face_down: faceDown, blighted_farms: 0 },
      },
    },
    events: rest.events ?? [],
    components: { ...components, rules: { ...components.rules, cooperative: !!rest.cooperative } },
    objective: null,
    names: ['Ada', 'Ben'].slice(0, scores.length),
    mine: [0],
  });
}

const cthulhu = { tile: 1, hex: 'D1', kind: 'cthulhu' };
const round = { type: 'combat_card' } as GameEvent;
const SLAYING: GameEvent[] = [
  { type: 'combat', seat: 0, hex: 'D1', defence: false, force: { car: 2, airship: 1 }, sanity: 3 },
  { type: 'revealed', ...cthulhu, level: 3 },
  round,
  { type: 'lost', seat: 0, unit: 'car' },
  round,
  { type: 'destroyed', ...cthulhu, trophy: 0, shares: {} },
  { type: 'combat_ended', seat: 0, hex: 'D1', outcome: 'cleared' },
];

test.each<[Ending, RegExp]>([
  [{ scores: [40], theirs: 20, winners: [0] }, /^Ada brings the harvest home$/],
  [{ scores: [41], theirs: 20, winners: [0] }, /^The plough wins the war$/],
  [{ scores: [40], theirs: 20, winners: [0], events: SLAYING }, /^Cthulhu destroyed/],
  [{ scores: [10], theirs: 20, events: SLAYING }, /^Cthulhu slain in vain/],
  [{ scores: [40], theirs: 0, winners: [0], tiles: [] }, /^Not one left/],
  [{ scores: [40, 41], theirs: 20, winners: [1] }, /^Won by a single point/],
  [{ scores: [40, 40], theirs: 20, winners: [0, 1] }, /^Honours even/],
  [{ scores: [40, 30], theirs: 20, winners: [0, 1], cooperative: true }, /stand together/],
  [{ scores: [41, 18], theirs: 20, cooperative: true }, /^Lost by 2 points/],
  [{ scores: [10], theirs: 40, tiles: [['cthulhu', 'A1', true]] }, /^Cthulhu at large/],
  [{ scores: [20], theirs: 40, tiles: [['cthulhu', 'A1', false]], faceDown: 24 }, /never woke/],
  // Here the Old Ones would have won without their sleepers.
  [{ scores: [10], theirs: 40, faceDown: 24 }, /^The interior is theirs/],
  [{ scores: [10], theirs: 40, fallen: 0, tiles: [['mi-go', 'E8', true]] }, /^Port falls to Mi-Go/],
  [{ scores: [50], theirs: 40, fallen: 0, winners: [0] }, /^Port lost, war won/],
  [{ scores: [10, 50], theirs: 40, fallen: 0, winners: [1] }, /^Ada falls; victory for Ben/],
])('the headline of ending %# is true of it', (ending, headline) => {
  expect(headlineOf(ended(ending)).text).toMatch(headline);
});

test('an article gives the pieces, the place and the price', () => {
  const tiles: Ending['tiles'] = [
    ['zombies', 'A1', false],
    ['shoggoth', 'B2', false],
  ];
  const facts = ended({
    scores: [40],
    theirs: 20,
    winners: [0],
    events: SLAYING,
    tiles,
    faceDown: 20,
  });
  const text = (topic: Topic) => articlesOf(facts, topic)[0]!.text;
  expect(text('triumph')).toBe(
    'At D1, Ada sent two armoured cars and an airship against Cthulhu. After 2 rounds, nothing there was left to fight. The price was an armoured car.',
  );
  expect(text('interior')).toMatch(/2 lairs that nobody opened, and the one at B2 hid a Shoggoth/);
});

test('a rank follows the lead over the Old Ones, and a lost co-op game earns no winning rank', () => {
  const rank = (ending: Ending) => rankOf(ended(ending), 0);
  expect(rank({ scores: [20], theirs: 20 })).toEqual({ level: 3, short: 1 });
  expect(rank({ scores: [21], theirs: 20 })).toEqual({ level: 4, short: 14 });
  expect(rank({ scores: [0], theirs: 99 })).toEqual({ level: 1, short: 54 });
  expect(rank({ scores: [70], theirs: 20 })).toEqual({ level: 7 });
  expect(rank({ scores: [70, 21], theirs: 20, cooperative: true }).level).toBe(4);
  expect(rank({ scores: [70, 70], theirs: 20, cooperative: true, fallen: 1 })).toEqual({
    level: 3,
  });
});

test.each([
  {
    medal: 'bronze' as const,
    score: 5,
    theirs: 40,
    kicker: 'Bronze medal',
    headline: /gets it done|Bronze for/,
  },
  { medal: null, score: 40, theirs: 5, kicker: 'No medal', headline: /Orders not|Questions in/ },
])(
  'a scenario with $kicker is not told by its points',
  ({ medal, score, theirs, kicker, headline }) => {
    const game = ended({ scores: [score], theirs, winners: medal ? [0] : [] });
    const facts = { ...game, result: { ...game.result, medal } };
    const told = verdict({ ...facts, fallen: null, cooperative: false, fallenCanWin: true });
    expect(told.headline).toBe(kicker);
    expect(told.reasons.join()).toMatch(/orders were/);
    expect(headlineOf(facts).text).toMatch(headline);
    expect(articlesOf(facts, 'land').map(({ topic }) => topic)).not.toContain('points');
  },
);
