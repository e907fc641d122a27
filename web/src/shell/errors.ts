/** Refusals, in a player's words. */
import { nameOf, type NameGroup } from '../art/names';
import { has, t, type Params } from '../i18n';

export interface Refusal {
  code: string;
  params?: Record<string, unknown>;
}

/** The parameters that hold an id, and what each names. */
const NAMED: Record<string, NameGroup> = {
  resource: 'resource',
  terrain: 'terrain',
  old_one: 'old_one',
  card: 'personality',
  unit: 'unit',
  farm: 'farm',
};

export function explain({ code, params = {} }: Refusal): string {
  const key = `error.${code}`;
  if (!has(key)) return t('error.unknown', { code });
  const worded: Params = {};
  for (const [name, value] of Object.entries(params)) worded[name] = word(name, value);
  return t(key, worded);
}

function word(name: string, value: unknown): string | number {
  const group = NAMED[name];
  if (group) return nameOf(group, String(value));
  if (Array.isArray(value)) return value.join(' ');
  return typeof value === 'number' ? value : String(value);
}
