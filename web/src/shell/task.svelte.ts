import { ApiError } from '../api';
import { go, route } from './router.svelte';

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

  /** Starts a game, and goes to its table unless the player has gone elsewhere meanwhile. */
  start(create: () => Promise<string>, { replace = false } = {}): Promise<void> {
    return this.run(async () => {
      const from = route.path;
      const id = await create();
      if (route.path === from) go(`/game/${id}`, { replace });
    });
  }
}
