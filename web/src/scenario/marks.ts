import type { Components } from '../api';

/** The hexes that a scenario's conditions name. */
export function namedHexes({ scenario }: Components): string[] {
  const conditions = scenario ? [...scenario.conditions, ...scenario.until] : [];
  return [...new Set(conditions.flatMap((condition) => condition.hexes))];
}
