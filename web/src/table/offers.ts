// The table shows both rail actions as one, and picks between them once a route is drawn.
import type { Guide, Offer, Reason } from '../api';

export function offersOf(guide: Guide, action: string): Offer[] {
  return guide.offers.filter((offer) => offer.action.replace('_hills', '') === action);
}

/** Why an action can't be taken at all, if it can't. */
export function refusalOf(guide: Guide, action: string): Reason | null {
  const offers = offersOf(guide, action);
  return offers.every((offer) => offer.refusal) ? (offers[0]?.refusal ?? null) : null;
}

/** "2", or "2–3" where the two differ. */
export function spread(values: (number | null)[]): string {
  const [low, high] = [Math.min(...values.map(Number)), Math.max(...values.map(Number))];
  return low === high ? `${low}` : `${low}–${high}`;
}
