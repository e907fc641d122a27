// Gives the thinking worker one job at a time, the most urgent first.
import { pause } from '../api/pauses';
import { EngineWorker } from './workers';

/** In order. browser/page.py says what each means. */
const URGENCIES = ['awaited', 'estimate', 'background'] as const;

/** The answer is empty if the job was replaced. */
export type Think = (
  urgency: (typeof URGENCIES)[number],
  name: string,
  packed: string,
) => Promise<string>;

interface Job {
  urgency: Parameters<Think>[0];
  name: string;
  packed: string;
  resolve(answer: string): void;
  reject(error: unknown): void;
}

export class Thinker {
  #worker?: EngineWorker;
  #waiting: Job[] = [];
  #working = false;

  think: Think = (urgency, name, packed) =>
    new Promise((resolve, reject) => {
      if (urgency === 'estimate') {
        const older = this.#waiting.findIndex(
          (job) => job.urgency === urgency && job.name === name,
        );
        if (older >= 0) this.#waiting.splice(older, 1)[0]!.resolve('');
      }
      this.#waiting.push({ urgency, name, packed, resolve, reject });
      this.#waiting.sort((a, b) => URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency));
      void this.work();
    });

  /** Starts the worker if need be, and does all that is waiting. */
  async work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    do {
      const worker = await this.#started();
      const job = this.#waiting.shift();
      if (job) await worker.call((it) => it.think(job.packed)).then(job.resolve, job.reject);
    } while (this.#waiting.length > 0);
    this.#working = false;
  }

  /** A job waits through a failed download, or a weaker bot would move in place of its own. */
  async #started(): Promise<EngineWorker> {
    for (let failures = 0; !this.#worker || this.#worker.ended; failures++) {
      this.#worker = new EngineWorker();
      await this.#worker.call((it) => it.startThinking()).catch(() => pause(failures));
    }
    return this.#worker;
  }
}
