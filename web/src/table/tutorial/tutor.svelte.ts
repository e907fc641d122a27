// Which lesson is due follows from what has happened, so it survives an undo, a reload or a detour.
import { stored } from '../../shell/stored.svelte';
import type { Desk } from '../desk.svelte';
import { LESSONS, type Lesson } from './lessons';

/** The lessons that were read or skipped in the latest guided game. */
const passed = stored('auztralia.lessons', { game: '', names: [] as string[] });

export class Tutor {
  readonly #desk: Desk;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  get lesson(): Lesson | undefined {
    const { live, scene, table } = this.#desk;
    if (table.over) return undefined;
    const events = live.events.slice(0, scene.shown).map(({ event }) => event);
    // Whoever has begun to play has been welcomed.
    const skipped = [...this.#passed, ...(table.steps > 0 ? ['welcome'] : [])];
    return LESSONS.find(({ name, learnt }) => !skipped.includes(name) && !learnt?.(events));
  }

  get hexes(): string[] {
    return this.lesson?.hexes ?? [];
  }

  pass(): void {
    const names = [...this.#passed, this.lesson?.name ?? ''];
    passed.value = { game: this.#desk.live.id, names };
  }

  get #passed(): string[] {
    return passed.value.game === this.#desk.live.id ? passed.value.names : [];
  }
}
