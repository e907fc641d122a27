import { locale, t } from '../../i18n';

const UNITS = [
  ['year', 365 * 24 * 60],
  ['month', 30 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** Such as "3 hours ago", for that many milliseconds. */
export function ago(elapsed: number): string {
  const minutes = elapsed / 60_000;
  const fitting = UNITS.find(([, length]) => minutes >= length);
  if (!fitting) return t('pages.games.just_now');
  const [unit, length] = fitting;
  return new Intl.RelativeTimeFormat(locale.get()).format(-Math.floor(minutes / length), unit);
}
