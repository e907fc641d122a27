// The coach's advice in words.
import type { Advice, Option } from '../../api';
import { nameOf, type NameGroup } from '../../art/names';
import { list, t } from '../../i18n';
import { forceOf, forceText } from '../forces';

const GROUPS: Record<string, NameGroup> = {
  unit: 'unit',
  old_one: 'old_one',
  card: 'personality',
  resource: 'resource',
  farm: 'farm',
  objective: 'objective',
};

export function reasonText({ code, params }: Advice['reason']): string {
  const named = Object.entries(params).map(([key, value]) => {
    const group = GROUPS[key];
    return [key, group ? nameOf(group, value) : value];
  });
  return t(`reason.${code}`, Object.fromEntries(named));
}

export function gestureText(options: Option[], names: string[]): string {
  const told = options.filter((option) => option.verb !== 'trade');
  return list(told.map((option) => optionText(option, names))) || t('table.move.none');
}

function optionText({ verb, hex, item, count, moves }: Option, names: string[]): string {
  const [from, to] = (item ?? '').split('-');
  // Each message takes the one of these that its verb's item is.
  const asEach = Object.entries(GROUPS).map(([key, group]) => [key, nameOf(group, item ?? '')]);
  return t(`table.move.${verb.replace(' ', '_')}`, {
    ...Object.fromEntries(asEach),
    ...{ hex, from, to, count, name: names[Number(item)], force: forceText(forceOf(moves)) },
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
