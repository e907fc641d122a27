// What the table shows of a scenario, beyond its view.
import { rematch, type ScenarioFace, type Table } from '../api';
import { arrival, briefed } from '../scenario/starting';
import { Task } from '../shell/task.svelte';

export class ScenarioUi {
  readonly face: ScenarioFace;
  readonly task = new Task();
  briefingOpen = $state(false);
  /** What the player has asked to see of a puzzle. */
  help = $state<'hint' | 'answer' | null>(null);
  readonly #game: string;

  constructor(face: ScenarioFace, { id, mine, over, undo }: Table) {
    this.face = face;
    this.#game = id;
    const yetToMove = mine.length > 0 && !over && undo.refusal === 'nothing_to_take_back';
    this.briefingOpen = yetToMove && arrival.game !== id;
    if (arrival.game === id && arrival.withAnswer) this.help = 'answer';
  }

  /** In a new deal. */
  startAgain(): Promise<void> {
    return this.leaveFor(() => briefed(rematch(this.#game, 'new'), this.help === 'answer'));
  }

  /** An attempt at a puzzle is deleted once another begins, so the back button must skip it. */
  leaveFor(create: () => Promise<string>): Promise<void> {
    return this.task.start(create, { replace: this.face.puzzle });
  }
}
