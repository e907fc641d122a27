// The likely result of the game. It is asked for after each move, and never knows of a draft.
import { untrack } from 'svelte';
import { getProjection, type LiveGame, type Projection } from '../../api';
import { showProjection } from '../preferences';

/** Lets the board redraw first, and skips moves that follow each other quickly. */
const PAUSE_MS = 120;

export class Projector {
  #answer = $state.raw<Projection | 'failed' | null>(null);
  readonly #live: LiveGame;
  readonly #scene: { playing: boolean };

  /** Make it while a component starts: it asks for as long as that lives. */
  constructor(live: LiveGame, scene: { playing: boolean }) {
    this.#live = live;
    this.#scene = scene;
    $effect(() => {
      if (!showProjection.value) this.#answer = null;
      const step = live.table?.view.prompt?.step;
      // An answer during a scene would give its end away.
      if (!this.offered || !showProjection.value || scene.playing || live.status !== 'live') return;
      if ((step === 'fight' || step === 'hit') && untrack(() => this.projection)) return;
      let current = true;
      const timer = setTimeout(async () => {
        const answer = await getProjection(live.id).catch(() => 'failed' as const);
        if (current && answer) this.#answer = answer;
      }, PAUSE_MS);
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }

  /** The tutorial teaches the scores as they stand, and a scenario is not won on points. */
  get offered(): boolean {
    const { over, source, scenario } = this.#live.table!;
    if (source === 'tutorial' || scenario) return false;
    return !over || (this.#scene.playing && this.#answer !== null);
  }

  /** Whether it is shown, or soon will be. */
  get wanted(): boolean {
    return this.offered && showProjection.value && this.#answer !== 'failed';
  }

  get projection(): Projection | null {
    return this.wanted && this.#answer !== 'failed' ? this.#answer : null;
  }
}
