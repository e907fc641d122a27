// The rematch of an online game. The game goes on naming one that has since been deleted.
import { followInto, summariesOf, type Summary } from '../api';
import { go } from '../shell/router.svelte';

/** Make it while a component starts. */
export class Rematch {
  /** Undefined until the server has answered, and null if it has no such game. */
  summary = $state.raw<Summary | null>();

  readonly #sequel: () => string | null | undefined;

  constructor(sequel: () => string | null | undefined) {
    this.#sequel = sequel;
    const id = $derived(sequel());
    $effect(() => {
      let current = true;
      this.summary = undefined;
      if (!id) return;
      summariesOf([{ id, tokens: [] }]).then(
        ([game]) => current && (this.summary = game ?? null),
        () => undefined, // then it is taken to be there
      );
      return () => (current = false);
    });
  }

  get exists(): boolean {
    return Boolean(this.#sequel()) && this.summary !== null;
  }

  /** Goes there, with the seats that this browser holds in that earlier game. */
  follow(from: string): void {
    const id = this.#sequel()!;
    followInto(id, from);
    go(`/game/${id}`);
  }
}
