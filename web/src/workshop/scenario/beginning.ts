/** A new scenario that the workshop's address asks for: a moment of a game, or a built-in one. */
import { getBuiltInScenario, getMomentAsScenario, type WholePack } from '../../api/packs';
import { inLanguage } from '../../art/words';
import { t } from '../../i18n';
import { go, route } from '../../shell/router.svelte';
import { valueAt, type PackData } from '../pack';
import { addPack, newPack, unusedTitle, workshopAddress } from '../saved';
import { newWork } from '../work';
import { STORY } from './data';

export const copyAddress = (builtIn: string) => `/workshop?copy=${encodeURIComponent(builtIn)}`;

/** If the query asks for one: what makes it, and then opens it. */
export function beginningIn(query: URLSearchParams): (() => Promise<string>) | undefined {
  const [game, copy] = [query.get('game'), query.get('copy')];
  if (game) return () => open(getMomentAsScenario(game, Number(query.get('step'))));
  return copy ? () => open(getBuiltInScenario(copy)) : undefined;
}

async function open(coming: Promise<WholePack>): Promise<string> {
  const from = route.query;
  const whole = await coming;
  if (route.query !== from) return '';
  const title = inLanguage(valueAt(whole.pack, [...STORY, 'name']) as string | undefined);
  const name = unusedTitle(
    title ? t('workshop.packs.copy_of', { name: title }) : t('scenario_form.untitled'),
  );
  const work = newWork(whole.extends, { ...(whole.pack as PackData), name });
  const id = addPack(newPack(work, { section: 'scenario' }));
  go(workshopAddress(id), { replace: true });
  return id;
}
