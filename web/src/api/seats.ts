// The games that this browser has played or watched, and the tokens of the seats that it holds.
import { transport } from '#transport';
import { untrack } from 'svelte';
import { store, stored } from '../shell/stored.svelte';
import { importedDates } from './dates';

export interface Remembered {
  id: string;
  tokens: string[];
}

const PREFIX = 'auztralia.game.';
const MAX_SEATS = 4;
const FORGOTTEN_KEPT = 500;

const savedTokens = (id: string) => stored<unknown[]>(PREFIX + id, []);
const savedInvitation = (id: string) => stored<string>(`auztralia.invitation.${id}`, '');
const forgotten = () => stored<string[]>('auztralia.forgotten', []);
const isToken = (token: unknown) => typeof token === 'string';

/** Every request reads these. Untracked, so that a new token doesn't make effects ask again. */
export function tokensOf(id: string): string[] {
  return untrack(() => savedTokens(id).value).filter(isToken);
}

/** Whatever reads this follows its changes. */
export function holdsSeat(id: string): boolean {
  return savedTokens(id).value.some(isToken);
}

/** Adds to the tokens already held, the newest first. With none, the game is only watched. */
export function remember(
  id: string,
  tokens: readonly (string | null)[] = [],
  replacing?: string,
): void {
  savedTokens(id).update((held) => {
    const kept = held.filter((token) => token !== replacing);
    return [...new Set([...tokens, ...kept].filter(isToken))].slice(0, MAX_SEATS);
  });
}

/** A seat's token is the same in a game and its rematches, and the server replaces it in all. */
export function replaceToken(old: string, token: string): void {
  for (const { id, tokens } of rememberedGames()) {
    if (tokens.includes(old)) remember(id, [token], old);
  }
}

/** The rematch of an online game is played with the same tokens. */
export function followInto(sequel: string, id: string): void {
  remember(sequel, [...tokensOf(sequel), ...tokensOf(id)]);
}

/** The server keeps only its hash, so this is the one copy. */
export function keepInvitation(id: string, invitation: string): void {
  savedInvitation(id).value = invitation;
}

export function invitationOf(id: string): string | null {
  return savedInvitation(id).value || null;
}

/** Gives up this browser's seats for good. A server keeps the game, and the site deletes it. */
export function forget(id: string): void {
  transport.discard(id);
  savedTokens(id).remove();
  savedInvitation(id).remove();
  importedDates(id).remove();
  forgotten().update((ids) => [...ids.slice(1 - FORGOTTEN_KEPT), id]);
}

/** So that a forgotten rematch isn't found again by way of the game before it. */
export function wasForgotten(id: string): boolean {
  return untrack(() => forgotten().value).includes(id);
}

export function rememberedGames(): Remembered[] {
  const ids = untrack(() => store.keys(PREFIX)).map((key) => key.slice(PREFIX.length));
  return ids.map((id) => ({ id, tokens: tokensOf(id) }));
}
