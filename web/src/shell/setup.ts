/** A game's options, as players speak of them. */
import type { ScenarioTitle } from '../api';
import { nameOf } from '../art/names';
import type { PackNames } from '../art/pack.svelte';
import { inLanguage } from '../art/words';
import { t } from '../i18n';

/** Difficulties are variants, but for "normal", which is none of them. */
export const DIFFICULTIES = ['gentle', 'easy', 'normal', 'hard', 'insane'];
export const COOP = 'coop';

export interface Setup {
  board: string;
  variants: string[];
  objective: string | null;
}

/** A table or a summary. `names` is needed where the game's pack is not the one in use. */
export interface PlayedPack {
  pack?: string | null;
  edition?: number | null;
  names?: PackNames;
  scenario?: ScenarioTitle | null;
}

export function difficultyOf(variants: readonly string[]): string {
  return variants.findLast((variant) => DIFFICULTIES.includes(variant)) ?? 'normal';
}

export function otherVariants(variants: readonly string[]): string[] {
  return variants.filter((variant) => !DIFFICULTIES.includes(variant));
}

export function difficultyName(difficulty: string, names?: PackNames): string {
  return difficulty === 'normal' ? t('shell.normal') : nameOf('variant', difficulty, names);
}

export function objectiveName(objective: string | null, names?: PackNames): string {
  if (objective === null) return t('shell.no_objective');
  if (objective === 'random') return t('shell.random_objective');
  return nameOf('objective', objective, names);
}

/** Empty if the pack has neither a name nor an edition, as the tutorial's has not. */
export function packText({ pack = null, edition = null }: PlayedPack): string {
  if (pack !== null) return t('shell.pack', { name: pack });
  return edition === null ? '' : t('shell.edition', { edition });
}

/** Such as "Eastern Australia · Hard · Cordon · Edition 2". */
export function setupText({ board, variants, objective }: Setup, played: PlayedPack = {}): string {
  const { names, scenario } = played;
  if (scenario) {
    const title = t(scenario.puzzle ? 'puzzle.named' : 'scenario.named', {
      name: inLanguage(scenario.name),
    });
    return `${title} · ${nameOf('board', board, names)}`;
  }
  return [
    nameOf('board', board, names),
    difficultyName(difficultyOf(variants), names),
    objective === null ? '' : objectiveName(objective, names),
    ...otherVariants(variants).map((variant) => nameOf('variant', variant, names)),
    packText(played),
  ]
    .filter(Boolean)
    .join(' · ');
}
