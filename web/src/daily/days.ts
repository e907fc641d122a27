/** Dates on the player's own calendar. They are counted in UTC, where every day is as long. */

/** Such as "2027-01-31", so that days sort as text. */
export type Day = string;

const DAY_MS = 86_400_000;

export function dayOf(moment: Date): Day {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function isDay(text: unknown): text is Day {
  if (typeof text !== 'string' || !/^2\d{3}-\d\d-\d\d$/.test(text)) return false;
  return !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;
}

/** How many days have passed since 1 January 1970. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

export function addDays(day: Day, days: number): Day {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

/** From 0, for Monday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function firstOfMonth(day: Day, monthsLater = 0): Day {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater));
}

export function daysOfMonth(day: Day): Day[] {
  const first = firstOfMonth(day);
  const length = dayNumber(firstOfMonth(day, 1)) - dayNumber(first);
  return Array.from({ length }, (_, at) => addDays(first, at));
}

/** A moment of that day where the player is, for a message to format. */
export function noonOf(day: Day): Date {
  return new Date(`${day}T12:00`);
}

function dayAt(utc: number): Day {
  return new Date(utc).toISOString().slice(0, 10);
}
