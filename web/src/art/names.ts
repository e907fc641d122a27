import { has, t } from '../i18n';

export type NameGroup =
  | 'unit'
  | 'old_one'
  | 'farm'
  | 'resource'
  | 'terrain'
  | 'action'
  | 'personality'
  | 'objective'
  | 'variant'
  | 'board'
  | 'direction';

/** What a player calls a thing. One from another pack is named after its id: "Deep one". */
export function nameOf(group: NameGroup, id: string | number): string {
  const key = `name.${group}.${id}`;
  if (has(key)) return t(key);
  const words = String(id).replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
