/** A scenario's conditions in words, each as an order: "Have at least 4 farms standing". */
import { capitalised, nameOf, namesInPack } from '../art/names';
import { has, list, t } from '../i18n';

/** As a pack gives it, or as a view does. */
export interface Condition {
  count: string;
  of?: string | null;
  hexes?: readonly string[];
  team?: boolean;
  at_least?: number | null;
  at_most?: number | null;
}

interface Bound {
  side: 'least' | 'most';
  count: number;
}

const VERBS: Record<string, string> = {
  corn: 'keep',
  cattle: 'keep',
  sheep: 'keep',
  farm: 'keep',
  blighted: 'blight',
  track: 'lay',
  summoner: 'destroy',
  unit: 'command',
  old_one: 'leave',
  score: 'score',
};

export function conditionText(condition: Condition): string {
  return capitalised(order(condition));
}

/** A scenario's `until`, as one sentence. */
export function untilText(conditions: readonly Condition[]): string {
  return t('condition.until', { orders: list(conditions.map(order)) });
}

function order(condition: Condition): string {
  const { at_least, at_most, team, count } = condition;
  const text = bounded(condition, {
    side: at_most == null ? 'least' : 'most',
    count: at_most ?? at_least ?? 0,
  });
  // The Old Ones on the map belong to no seat.
  return team && count !== 'old_one' ? t('condition.team', { order: text }) : text;
}

function bounded(condition: Condition, bound: Bound): string {
  const { count, of, hexes = [] } = condition;
  if (count === 'reached') return reached(hexes, bound);
  if (count === 'margin') return margin(bound);
  if (count === 'space') return t(`condition.space.${bound.side}`, { space: bound.count });
  const none = bound.count === 0;
  if (none && bound.side === 'least') return t('condition.any');
  const verb = count === 'trophy' && of ? 'destroy' : (VERBS[count] ?? 'hold');
  const things = thingsOf(condition, bound.count);
  const where = count === 'old_one' && hexes.length > 0 ? '_in' : '';
  return t(`condition.${verb}${where}${none ? '.none' : ''}`, {
    things: none ? things : t(`condition.${bound.side}`, { things, count: bound.count }),
    hexes: list(hexes, none ? 'disjunction' : 'conjunction'),
  });
}

/** "3 Temples", or for none just "Temples". We know the grammar only of our own names. */
function thingsOf({ count: counted, of }: Condition, count: number): string {
  if (!of) return t(`condition.things.${counted === 'blighted' ? 'farm' : counted}`, { count });
  const group = counted === 'unit' ? 'unit' : 'old_one';
  const key = `condition.${group}.${of}`;
  const ours = has(key) && Object.keys(namesInPack(group, of)).length === 0;
  return t(ours ? key : 'condition.named', { count, name: nameOf(group, of) });
}

function reached(hexes: readonly string[], { side, count }: Bound): string {
  if (side === 'most' && count === 0) return t('condition.reach.none', { hexes: list(hexes) });
  if (side === 'least' && (count === 1 || count === hexes.length)) {
    return t('condition.reach', { hexes: list(hexes, count > 1 ? 'conjunction' : 'disjunction') });
  }
  return t(`condition.reach.${side}`, { count, hexes: list(hexes) });
}

function margin({ side, count }: Bound): string {
  const place = count > 0 ? 'ahead' : count < 0 ? 'behind' : 'level';
  return t(`condition.margin.${side}.${place}`, { count: Math.abs(count) });
}
