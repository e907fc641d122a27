const UNITS = [
  ['year', 365 * 24 * 60],
  ['month', 30 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** Such as "3 hours ago", for that many milliseconds. */
export function ago(elapsed: number, language: string): string {
  const words = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  const minutes = elapsed / 60_000;
  const [unit, length] = UNITS.find(([, length]) => minutes >= length) ?? [];
  return unit && length
    ? words.format(-Math.floor(minutes / length), unit)
    : words.format(0, 'second');
}
