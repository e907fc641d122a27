import { has, locale, t } from '../i18n';
import { packInUse } from './pack.svelte';

export type NameGroup =
  | 'unit'
  | 'old_one'
  | 'old_one_card'
  | 'revelation'
  | 'farm'
  | 'resource'
  | 'terrain'
  | 'action'
  | 'personality'
  | 'objective'
  | 'variant'
  | 'board'
  | 'direction';

/** What the pack in use calls a thing, by language. "und" is any language. */
export function namesInPack(group: NameGroup, id: string | number): Record<string, string> {
  const table = packInUse()?.names?.[group === 'personality' ? 'personalities' : `${group}s`];
  const given = table && Object.hasOwn(table, id) ? table[id]! : {};
  return typeof given === 'string' ? { und: given } : given;
}

/** What a player calls a thing. If nobody has said, it is named after its id: "Deep one". */
export function nameOf(group: NameGroup, id: string | number): string {
  const key = `name.${group}.${id}`;
  const names = namesInPack(group, id);
  const language = locale.get();
  const kindred = Object.keys(names).find((tag) => tag.startsWith(`${language}-`));
  const name =
    names[language] ??
    names[kindred ?? 'und'] ??
    (has(key) ? t(key) : (names.en ?? Object.values(names)[0]));
  if (name) return name;
  const words = String(id).replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
