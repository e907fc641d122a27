import { beforeEach, expect, test, vi } from 'vitest';
import { Thinker } from './thinker';

/** What the workers have been given, in order. Each is finished by the test. */
let begun: { job: string; finish(): void }[];
let failedStarts: number;

vi.mock('../api/pauses', () => ({ pause: async () => {} }));
vi.mock('./workers', () => ({
  EngineWorker: class {
    ended = false;
    #fail?: () => void;

    call(ask: (engine: unknown) => Promise<unknown>) {
      return new Promise((resolve, reject) => {
        this.#fail = reject;
        ask({
          startThinking: async () => failedStarts-- > 0 && this.end(),
          think: (job: string) =>
            new Promise((done) => begun.push({ job, finish: () => done(job) })),
        }).then(resolve);
      });
    }

    end() {
      this.ended = true;
      this.#fail?.();
    }
  },
}));

beforeEach(() => {
  begun = [];
  failedStarts = 0;
});

async function job(number: number) {
  await vi.waitUntil(() => begun[number], { timeout: 30_000, interval: 1 });
  return begun[number]!;
}

test('a bot goes before the odds, of which only the latest are worked out', async () => {
  const { think } = new Thinker();
  const answers = [think('estimate', 'odds', 'running')];
  await job(0);
  answers.push(
    think('estimate', 'odds', 'stale'),
    think('estimate', 'odds', 'latest'),
    think('awaited', 'plan', 'bot'),
  );
  for (const number of [0, 1, 2]) (await job(number)).finish();
  expect(await Promise.all(answers)).toEqual(['running', '', 'latest', 'bot']);
  expect(begun.map((each) => each.job)).toEqual(['running', 'bot', 'latest']);
});

test('the odds go before a forecast that was asked for first', async () => {
  const { think } = new Thinker();
  const answers = [think('awaited', 'plan', 'bot')];
  await job(0);
  answers.push(think('background', 'project', 'forecast'), think('estimate', 'odds', 'odds'));
  for (const number of [0, 1, 2]) (await job(number)).finish();
  expect(await Promise.all(answers)).toEqual(['bot', 'forecast', 'odds']);
  expect(begun.map((each) => each.job)).toEqual(['bot', 'odds', 'forecast']);
});

test('a job waits until a worker starts', async () => {
  failedStarts = 3;
  const bot = new Thinker().think('awaited', 'plan', 'bot');
  (await job(0)).finish();
  expect(await bot).toBe('bot');
  expect(failedStarts).toBeLessThan(0);
});
