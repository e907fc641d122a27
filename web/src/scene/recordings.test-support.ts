/** Whole games, played afresh by the engine, so that they can't fall behind its rules. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Components, GameEvent, View } from '../api';

export interface Recording {
  components: Components;
  /** The first is the set-up. */
  steps: { seat: number | null; events: GameEvent[]; view: View }[];
}

export function recordings(count?: number): Recording[] {
  const cwd = fileURLToPath(new URL('../../..', import.meta.url));
  const words = ['tests/support/recordings.py', ...(count ? [String(count)] : [])];
  return JSON.parse(
    execFileSync(`${cwd}.venv/bin/python`, words, { cwd, encoding: 'utf8', maxBuffer: Infinity }),
  );
}
