/** The reference, which any piece can open: `reference.open('unit:airship')`. */
import { getBuiltInComponents, type Components } from '../api';

class Reference {
  isOpen = $state(false);
  /** Such as "old_one:zombies" or "rule:combat". Null is the first page. */
  topic = $state<string | null>(null);

  #inUse = $state.raw<Components | null>(null);
  #builtIn: Components | undefined;

  /** Describe this game's pack, or with null the built-in one again. */
  use(components: Components | null): void {
    this.#inUse = components;
  }

  open(topic?: string): void {
    this.topic = topic ?? null;
    this.isOpen = true;
  }

  close(): void {
    this.isOpen = false;
  }

  async components(): Promise<Components> {
    return this.#inUse ?? (this.#builtIn ??= await getBuiltInComponents());
  }
}

export const reference = new Reference();
