/** A "beat my margin" link, which docs/formats.md describes. Anyone may have written one. */
import { refusal } from '../api/client';
import type { Deal, Options } from '../api/types';
import { challenges } from './kept';
import { sameDeal, type Score } from './solo';

export interface Challenge extends Score {
  deal: Deal;
  /** Empty if the sender gave none. */
  name: string;
  assisted: boolean;
}

export const MAX_NAME = 40;
const MAX_QUERY = 4000;
const KEPT = 200;
// Control codes, and those that would turn the rest of a sentence from right to left.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

export function challengePath(challenge: Challenge): string {
  return `/challenge?${queryOf(challenge)}`;
}

/** Throws an ApiError that says what is wrong with it. */
export function challengeIn(search: string): Challenge {
  if (search.length > MAX_QUERY) throw refusal('challenge_too_long');
  const query = new URLSearchParams(search);
  const [edition, margin, check] = ['edition', 'margin', 'check'].map(
    (key) => query.get(key) ?? '',
  );
  if (check!.length < 8) throw refusal('challenge_cut_off');
  const challenge = {
    deal: {
      edition: Number(edition),
      players: 1,
      board: query.get('board') ?? '',
      variants: query.getAll('variant'),
      objective: query.get('objective'),
      seed: query.get('seed') ?? '',
    },
    margin: Number(margin),
    fallen: query.has('fallen'),
    assisted: query.has('assisted'),
    name: tidyName(query.get('name') ?? ''),
  };
  const numbers = /^[1-9]\d{0,2}$/.test(edition!) && /^-?\d{1,4}$/.test(margin!);
  // A chat may join the sentence's full stop to the link.
  const whole = check!.startsWith(checksum(fieldsOf(challenge)));
  if (!numbers || !whole || !challenge.deal.seed) throw refusal('challenge_damaged');
  return challenge;
}

/** Throws unless these options, of the deal's edition, have all that it names. */
export function checkOffered(
  { edition, board, variants, objective, seed }: Deal,
  options: Options,
) {
  const objectives = Object.hasOwn(options.boards, board) ? options.boards[board] : undefined;
  const offered =
    edition === options.edition &&
    objectives &&
    (objective === null || objectives.includes(objective)) &&
    variants.every((variant) => options.variants.includes(variant));
  if (!offered) throw refusal('challenge_unknown');
  if ([...seed].length > options.max_seed) throw refusal('challenge_damaged');
}

/** From now on, any game of its deal has this margin to beat. */
export function accept(challenge: Challenge): void {
  const query = queryOf(challenge);
  challenges.update((kept) => [...kept.filter((other) => other !== query), query].slice(-KEPT));
}

/** From another device. This one's are taken to be the later. */
export function addChallenges(queries: string[]): void {
  if (queries.every((query) => challenges.value.includes(query))) return;
  challenges.update((own) => [...new Set([...queries, ...own].reverse())].reverse().slice(-KEPT));
}

export function isChallenge(query: unknown): query is string {
  try {
    return typeof query === 'string' && Boolean(challengeIn(query));
  } catch {
    return false;
  }
}

/** The last that was taken up for this deal. */
export function challengeFor(deal: Deal): Challenge | undefined {
  const accepted = challenges.value.filter(isChallenge).map(challengeIn);
  return accepted.findLast((challenge) => sameDeal(challenge.deal, deal));
}

function tidyName(name: string): string {
  const printable = name.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim();
  return [...printable].slice(0, MAX_NAME).join('').trim();
}

/** The checksum comes last, so that no link which is cut short can pass for another deal's. */
function queryOf(challenge: Challenge): string {
  const fields = fieldsOf(challenge);
  return `${fields}&check=${checksum(fields)}`;
}

function fieldsOf({ deal, margin, fallen, assisted, name }: Challenge): string {
  const query = new URLSearchParams({ edition: String(deal.edition), board: deal.board });
  for (const variant of deal.variants) query.append('variant', variant);
  if (deal.objective !== null) query.set('objective', deal.objective);
  query.set('seed', deal.seed);
  query.set('margin', String(margin));
  if (fallen) query.set('fallen', '1');
  if (assisted) query.set('assisted', '1');
  if (tidyName(name)) query.set('name', tidyName(name));
  return query.toString();
}

/** 32-bit FNV-1a. `crypto.subtle` is withheld from plain HTTP. */
function checksum(ascii: string): string {
  let hash = 0x811c9dc5;
  for (const letter of ascii) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
