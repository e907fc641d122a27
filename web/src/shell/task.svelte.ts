import { ApiError } from '../api';
import { go } from './router.svelte';

/** What a set of buttons asks of the server: one thing at a time, and why the last one failed. */
export class Task {
  busy = $state(false);
  error = $state.raw<ApiError | null>(null);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.error = error;
    } finally {
      this.busy = false;
    }
  }

  /** Starts a game, and goes to its table. */
  start(create: () => Promise<string>): Promise<void> {
    return this.run(async () => go(`/game/${await create()}`));
  }
}
