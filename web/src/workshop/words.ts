/** A pack's keys and faults, in a player's words. */
import type { Fault } from '../api/packs';
import { nameOf, type NameGroup } from '../art/names';
import { has, t, type Params } from '../i18n';
import { causeIn } from '../shell/errors';
import { GROUPS, isEntryTable } from './entries';
import { RESOURCES, type Path } from './pack';

const NAMED: Record<string, NameGroup> = { unit: 'unit', old_one: 'old_one', terrain: 'terrain' };

/** What the last key of a path is called. */
export function labelOf(path: Path): string {
  const [table] = path;
  const key = String(path.at(-1));
  if (table === 'scenario' && path.length > 1) return scenarioLabel(path);
  if (path.length === 2 && isEntryTable(table)) return nameOf(GROUPS[table], key);
  if (path.length === 2 && (table === 'time' || table === 'boxes')) return nameOf('action', key);
  if (path.length === 2 && table === 'terrains') return nameOf('terrain', key);
  if (path.length === 2 && table === 'piles') return t('cards.level', { level: key });
  if (path.length > 1 && RESOURCES.includes(key)) return nameOf('resource', key);
  if (table === 'units' && key === 'time') return t('workshop.unit_time');
  if (table === 'rules' && path[1] === 'start_space' && path.length === 3) {
    return t('workshop.players', { count: Number(key) + 1 });
  }
  if (typeof path.at(-1) === 'number') return String(Number(key) + 1);
  if (has(`workshop.key.${key}`)) return t(`workshop.key.${key}`);
  const byKind = path.length === 3 && (table === 'piles' || table === 'old_one_cards');
  if (table === 'objectives' && path.length === 4) return nameOf('board', key);
  if (byKind) return nameOf('old_one', key);
  return table === 'boards' ? key.toUpperCase() : key;
}

function scenarioLabel(path: Path): string {
  const [table, key] = path.slice(-2);
  if (typeof key === 'number') return table === 'players' ? seatLabel(key) : String(key + 1);
  if (table === 'army') return nameOf('unit', key!);
  if (table === 'cubes') return nameOf('action', key!);
  if (RESOURCES.includes(key!) && path.length > 2) return nameOf('resource', key!);
  if (has(`scenario_form.key.${key}`)) return t(`scenario_form.key.${key}`);
  return /^[a-z]\d+$/.test(key!) ? key!.toUpperCase() : key!;
}

/** The player of a scenario, or an ally. */
export function seatLabel(seat: number): string {
  return t('scenario_form.seat', { seat });
}

/** Such as "Units › Infantry › Cost". */
export function placeOf(path: Path): string {
  if (path[0] === 'variants' && path.length > 2) {
    return `${placeOf(path.slice(0, 2))} › ${placeOf(path.slice(2))}`;
  }
  if (path[0] === 'story' && path[1] === 'scenario') return placeOf(path.slice(1, 3));
  if (path[0] === 'story' && path.length > 2) {
    return `${placeOf(path.slice(1, 3))} › ${t('workshop.key.story')}`;
  }
  return path.map((_, index) => labelOf(path.slice(0, index + 1))).join(' › ');
}

export function causeOf({ code, params, why }: Fault): string {
  const worded: Params = {};
  for (const [name, value] of Object.entries(params)) {
    const group = NAMED[name];
    worded[name] = group ? nameOf(group, String(value)) : (value as string | number);
  }
  if ('cause' in params) worded.cause = causeIn({ cause: params.cause, why });
  const cause = t(`workshop.fault.${code}`, worded);
  if (params.nearest) return t('workshop.hint.nearest', { cause, nearest: worded.nearest });
  return params.choices ? t('workshop.hint.choices', { cause, choices: worded.choices }) : cause;
}
