// The coach's advice in words.
import type { CoachReason, Components, Option } from '../../api';
import { capitalised, nameInParam } from '../../art/names';
import { paragraph, personalityText } from '../../cards/text';
import { list, t } from '../../i18n';
import { forceOf, forceText } from '../forces';

const ITEMS = ['unit', 'card', 'resource', 'farm'];

interface Game {
  names: string[];
  components: Components;
}

export function reasonsText(reasons: CoachReason[], game: Game): string {
  return paragraph(reasons.map((reason) => reasonText(reason, game)));
}

function reasonText({ code, params }: CoachReason, { names, components }: Game): string {
  const named = Object.entries(params).map(([key, value]): [string, string | number] => [
    key,
    (key === 'seat' ? names[Number(value)] : nameInParam(key, String(value))) ?? value,
  ]);
  const face = 'card' in params ? components.personalities[params.card!] : undefined;
  const effect = face && personalityText(face);
  return capitalised(t(`reason.${code}`, { ...Object.fromEntries(named), effect }));
}

export function gestureText(options: Option[], names: string[]): string {
  const told = options.filter((option) => option.verb !== 'trade');
  const runs: { move: string; count: number }[] = [];
  for (const move of told.map((option) => optionText(option, names))) {
    const last = runs.at(-1);
    if (last?.move === move) last.count++;
    else runs.push({ move, count: 1 });
  }
  return list(runs.map((run) => t('table.move.times', run))) || t('table.move.none');
}

function optionText({ verb, hex, item, count, moves }: Option, names: string[]): string {
  const [from, to] = (item ?? '').split('-');
  // The item is named as each kind of thing, and a message uses the kind that suits its verb.
  const asEach = ITEMS.map((key) => [key, nameInParam(key, item ?? '')]);
  return t(`table.move.${verb.replace(' ', '_')}`, {
    ...Object.fromEntries(asEach),
    ...{ hex, from, to, count, name: names[Number(item)], force: forceText(forceOf(moves)) },
  });
}
