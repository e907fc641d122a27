/** Refusals, in a player's words. */
import { capitalised, nameInParam } from '../art/names';
import { has, t, type Params } from '../i18n';

export interface Refusal {
  code: string;
  params?: Record<string, unknown>;
}

export function explain({ code, params = {} }: Refusal): string {
  const key = `error.${code}`;
  if (!has(key)) return t('error.unknown', { code });
  const worded: Params = {};
  for (const [name, value] of Object.entries(params)) worded[name] = word(name, value);
  if ('cause' in params && code !== 'bad_request') worded.cause = causeIn(params);
  // A sentence may begin with "the Banker".
  return 'card' in params ? capitalised(t(key, worded)) : t(key, worded);
}

/** `why` gives the code of a cause, or of another refusal. Without it there is only English. */
export function causeIn({ cause, why }: Record<string, unknown>): string {
  const coded = why as Refusal | undefined;
  if (coded && has(`cause.${coded.code}`)) return t(`cause.${coded.code}`, coded.params as Params);
  if (coded && has(`error.${coded.code}`)) return explain(coded);
  return t('cause.untranslated', { cause: capitalised(String(cause).replace(/\.$/, '')) });
}

function word(name: string, value: unknown): string | number {
  const named = nameInParam(name, String(value));
  if (named) return named;
  if (Array.isArray(value)) return value.join(' ');
  return typeof value === 'number' ? value : String(value);
}
