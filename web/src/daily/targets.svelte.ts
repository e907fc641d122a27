/** What there is to beat in a solo game: its day's par, a friend's margin, both or neither. */
import { onMount } from 'svelte';
import { myGames, type Summary } from '../api';
import { Task } from '../shell/task.svelte';
import { attempts, noteAttempts } from './attempts';
import { challengeFor } from './challenge';
import { findPar, parOf } from './par';
import { dayOfDeal } from './schedule';
import { dealOf } from './solo';

export class Targets {
  readonly task = new Task();
  game = $state.raw<Summary>();

  readonly #deal = $derived(this.game?.source === 'new' ? dealOf(this.game) : null);
  readonly challenge = $derived(this.#deal && challengeFor(this.#deal));
  readonly daily = $derived.by(() => {
    const day = this.#deal && dayOfDeal(this.#deal);
    return day ? { day, edition: this.#deal.edition } : null;
  });
  readonly par = $derived(this.daily && parOf(this.daily));
  /** The day's first attempt, if this game is that. */
  readonly attempt = $derived.by(() => {
    const first = this.daily && attempts().get(this.daily.day);
    return first && first.created === this.game?.created ? first : null;
  });

  /** Make it while a component starts. */
  constructor(readonly id: string) {
    onMount(this.find);
  }

  find = (): void =>
    void this.task.run(async () => {
      this.game = (await myGames()).find(({ id }) => id === this.id);
      if (!this.daily) return;
      noteAttempts();
      await findPar(this.daily);
    });
}
