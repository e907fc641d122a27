/** Starting a scenario, and what its table should open with. */
import { startScenario, type Briefing } from '../api';
import { t } from '../i18n';
import { lastChoices } from '../pages/choices';

/** The game whose briefing its player has just read, and whether its answer was on show. */
export const arrival = { game: '', withAnswer: false };

/** For a game that is started from its briefing, so that the table doesn't show that again. */
export async function briefed(starting: Promise<string>, withAnswer = false): Promise<string> {
  return Object.assign(arrival, { game: await starting, withAnswer }).game;
}

/** The player's, and then the allies'. */
export function scenarioNames({ allies }: Briefing, typed = ''): string[] {
  const ally = (_: unknown, index: number) => t('scenario.ally', { allies, number: index + 1 });
  return [
    typed.trim() || t('pages.player', { number: 1 }),
    ...Array.from({ length: allies }, ally),
  ];
}

export function startBuiltIn(briefing: Briefing): Promise<string> {
  // What was saved may be of any shape.
  const name: unknown = lastChoices.value.seats.find((seat) => !seat?.bot)?.name;
  return startScenario(briefing.id!, scenarioNames(briefing, typeof name === 'string' ? name : ''));
}
