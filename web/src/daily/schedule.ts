/**
 * Each date's deal. A date must always give the same one, so nothing here follows what a server
 * offers, and a new week.json may apply only to dates that are still to come.
 */
import type { Deal } from '../api';
import { sameDeal } from './solo';
import { dayNumber, isDay, weekdayOf, type Day } from './days';
import WEEK from './week.json';

export const EDITION = 3;
const PREFIX = 'daily-';
const SECOND_EDITION = {
  eastern: [
    'breadbasket',
    'iron-road',
    'phosphate-king',
    'monster-hunter',
    'high-society',
    'cordon',
  ],
  western: ['breadbasket', 'iron-road', 'monster-hunter', 'high-society', 'cordon'],
};

/** From Monday. */
export const TWISTS = WEEK.map(({ twist }) => twist);

export function twistOf(day: Day): string {
  return TWISTS[weekdayOf(day)]!;
}

/** With `edition` 2, the deal that the date had before there was a third edition. */
export function dailyDeal(day: Day, edition = EDITION): Deal {
  const number = dayNumber(day);
  const common = { players: 1, seed: PREFIX + day };
  const inTurn = <Item>(items: Item[], days: number) =>
    items[Math.floor(number / days) % items.length]!;
  if (edition === 2) {
    const [board, objectives] = inTurn(Object.entries(SECOND_EDITION), 1);
    return { ...common, edition, board, variants: [], objective: inTurn(objectives, 2) };
  }
  const { board, variants, objectives } = WEEK[weekdayOf(day)]!;
  const objective = inTurn<string | null>(objectives, 7);
  return { ...common, edition: EDITION, board, variants, objective };
}

/** The date whose deal this is, if any. */
export function dayOfDeal(deal: Deal): Day | null {
  const day = deal.seed.slice(PREFIX.length);
  return isDay(day) && sameDeal(deal, dailyDeal(day, deal.edition)) ? day : null;
}
