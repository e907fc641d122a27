// All that the parts of the table share: the game, its scene, and what the player is about to do.
import { createContext } from 'svelte';
import { ApiError, fightOn, getHint, tryMoves } from '../api';
import type {
  Advice,
  Components,
  LiveGame,
  Option,
  Orders,
  Outlook,
  Reason,
  Table,
  View,
} from '../api';
import { lastCombat } from '../scene/combat/summary';
import { Scene } from '../scene/scene.svelte';
import { seatName } from '../shell/seatName';
import { Projector } from './coach/projector.svelte';
import { MoveDraft } from './draft.svelte';
import { mustered } from './forces';
import { Odds } from './odds.svelte';
import { damageOrder, chooseHits } from './preferences';
import { ScenarioUi } from './scenario.svelte';

export const ACTIONS = [
  'rail',
  'mine',
  'farm',
  'buy',
  'attack',
  'recruit',
  'trade',
  'retrieve',
] as const;
export type Action = (typeof ACTIONS)[number];

/** The action under which each kind of option is found on a turn. */
const ACTION_OF: Record<string, Action | 'use'> = {
  route: 'rail',
  track: 'rail',
  plant: 'farm',
  'recruit draw': 'recruit',
  'recruit refresh': 'recruit',
  use: 'use',
  ...Object.fromEntries(ACTIONS.map((action) => [action, action])),
};

/** A past moment that is on the map in place of the present. */
export interface PastMoment {
  view: View;
  hexes: string[];
  text: string;
  /** Of its line in the log, if it has one. */
  index?: number;
}

export class TableUi {
  readonly live: LiveGame;
  readonly components: Components;
  readonly scene: Scene;
  readonly draft: MoveDraft;
  readonly odds: Odds;
  readonly projector: Projector;
  readonly scenario: ScenarioUi | null;

  /** What the player has chosen to do this turn. */
  action = $state<Action | 'use' | null>(null);
  /** The hex that is being looked at. */
  selected = $state<string | null>(null);
  hovered = $state<string | null>(null);
  /** The kind of farm to place where several would do. */
  farmKind = $state<string | null>(null);
  /** Why the last thing tried can't be done. */
  notice = $state.raw<Reason | null>(null);
  pastMoment = $state.raw<PastMoment | null>(null);
  advice = $state.raw<Advice | 'thinking' | null>(null);
  /** The seat whose review is open. */
  reviewed = $state<number | null>(null);
  scoresAside = $state(false);
  /** The player has put the combat aside, to see the map. */
  combatAside = $state(false);
  /** Combats that ended before this event have been seen. */
  #seen = $state(0);

  constructor(live: LiveGame, components: Components) {
    this.live = live;
    this.components = components;
    this.scene = new Scene(live, () => components);
    this.draft = new MoveDraft(
      () => this.table.guide.plan,
      (moves) => this.#plan(moves),
    );
    this.odds = new Odds(live, this.draft);
    this.projector = new Projector(live, this.scene);
    this.scenario = components.scenario ? new ScenarioUi(components.scenario, this.table) : null;
    this.#seen = live.events.length;
    live.onUpdate(({ table, previous, fresh }) => {
      if (fresh.some(({ event }) => event.type === 'combat')) this.combatAside = false;
      if (!table.over) this.reviewed = null;
      this.#seen = Math.min(this.#seen, live.events.length - fresh.length);
      if (table.steps !== previous?.steps || fresh.length > 0) this.#clear();
    });
  }

  get table(): Table {
    return this.live.table!;
  }

  /** The game as far as the scene has told it. */
  get view(): View {
    return this.scene.view ?? this.table.view;
  }

  /** The scores and prospects, which wait for the scene so as not to give its end away. */
  get outlook(): Outlook {
    return this.scene.outlook ?? this.table.guide.outlook;
  }

  get names(): string[] {
    return this.table.seats.map(seatName);
  }

  /** Whether they have a turn to come. In a short scenario they may have none from the start. */
  get oldOnesMove(): boolean {
    const { end } = this.components.rules;
    return this.view.time.some(({ seat, space }) => seat === null && space < end);
  }

  /** The message of a button that opens the ending. A scenario is not won on points. */
  get toEndingKey(): string {
    return this.scenario ? 'scenario.see_result' : 'table.over.scores';
  }

  get deciding(): boolean {
    return this.table.guide.plan !== null;
  }

  /** The step of the decision, as far as the draft has gone. */
  get step() {
    return this.draft.asking?.prompt?.step ?? null;
  }

  get onTurn(): boolean {
    return this.deciding && this.table.view.prompt?.step === 'turn';
  }

  get inCombat(): boolean {
    return this.step === 'fight' || this.step === 'hit';
  }

  /** A combat of this screen's is being decided, or the rounds of its last move are being played. */
  get fighting(): boolean {
    const { playing, segment, combat } = this.scene;
    return playing ? Boolean(segment?.own && !segment.great && combat) : this.inCombat;
  }

  /** The combat takes the map's place. */
  get combatInFront(): boolean {
    return this.fighting && !this.combatAside && !this.selected && !this.pastMoment;
  }

  /** The combat of a seat at this screen that has ended, and is not yet dismissed. */
  get report() {
    const told = this.live.events.slice(this.#seen, this.scene.shown);
    const end = told.findLastIndex(
      ({ event }) => event.type === 'combat_ended' && this.table.mine.includes(event.seat),
    );
    return end < 0 ? null : lastCombat(this.live.events, this.#seen + end);
  }

  dismissReport(): void {
    this.#seen = this.scene.shown;
  }

  /** The options of the game as it stands, before any draft. */
  opening(...verbs: string[]): Option[] {
    return this.table.guide.plan?.options.filter((option) => verbs.includes(option.verb)) ?? [];
  }

  /** The player has started on the decision, so skip the scene and clear its notices. */
  attend(): void {
    this.scene.skip();
    this.pastMoment = this.notice = this.live.error = null;
    if (this.onTurn) this.dismissReport();
  }

  chooseAction(action: Action): void {
    const again = this.action === action;
    this.cancel();
    if (again) return;
    this.action = action;
    // These two have one way to begin, and nothing to choose first.
    const [only] = action === 'trade' || action === 'retrieve' ? this.opening(action) : [];
    if (only) this.begin(only);
  }

  /** Starts the draft afresh with an option of the game as it stands. */
  begin(option: Option): void {
    if (!this.#allowed(option)) return;
    if (this.onTurn) this.action = ACTION_OF[option.verb] ?? null;
    const fresh = option.verb === 'attack' && option.moves.length === 1;
    this.draft.restart(fresh ? mustered(option, option.reach) : option);
  }

  pick(option: Option): void {
    if (this.step === 'turn') this.begin(option);
    else if (this.#allowed(option)) void this.draft.whenSettled(() => this.draft.pick(option));
  }

  back(): void {
    this.attend();
    const opened = this.draft.picked.length === 1 && ['trade', 'retrieve', 'use'];
    if (this.draft.picked.length === 0 || (opened && opened.includes(this.action ?? ''))) {
      this.cancel();
    } else this.draft.back();
  }

  cancel(): void {
    this.attend();
    this.#clear();
  }

  async confirm(): Promise<void> {
    const shown = this.draft.moves.join();
    const moves = await this.draft.whenSettled(() => this.draft.plan?.commit);
    // A pick that was refused meanwhile leaves less than the player meant to confirm.
    if (moves && this.draft.moves.join() === shown) await this.play(moves);
  }

  play(moves: string[]): Promise<boolean> {
    this.#moveOn();
    return this.live.play(moves);
  }

  fight(until: Orders['until']): Promise<boolean> {
    this.#moveOn();
    const order = chooseHits.value && until !== 'assigned' ? null : damageOrder.value;
    return this.live.send(fightOn(this.live.id, { until, order }));
  }

  /** Asks the coach, and drafts the answer, so that its cost is seen before it is confirmed. */
  async askForHint(): Promise<void> {
    if (this.live.busy) return;
    this.cancel();
    this.advice = 'thinking';
    let advice = null as Advice | null;
    await this.live.send(async (version) => {
      const hinted = await getHint(this.live.id, version).catch((error: ApiError) => error);
      if (hinted instanceof ApiError) return { data: undefined, error: hinted };
      advice = hinted.advice;
      return { data: hinted.table };
    });
    if (this.advice !== 'thinking') return;
    this.advice = advice;
    // What the player has begun to draft meanwhile is theirs to keep.
    if (this.inCombat || this.action || this.draft.picked.length > 0) return;
    for (const option of advice?.options ?? [])
      await this.draft.whenSettled(() => this.pick(option));
  }

  #moveOn(): void {
    this.attend();
    this.dismissReport();
  }

  #allowed(option: Option): boolean {
    this.attend();
    this.notice = option.refusal;
    return option.refusal === null;
  }

  #clear(): void {
    this.draft.clear();
    this.scoresAside &&= this.table.over;
    this.action = this.selected = this.notice = this.advice = null;
  }

  async #plan(moves: string[]) {
    try {
      const plan = await tryMoves(this.live.id, this.table.version, moves);
      this.notice = plan?.refusal ?? null;
      return plan?.refusal ? null : plan;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.notice = error;
      return null;
    }
  }
}

export const [useTableUi, provideTableUi] = createContext<TableUi>();
