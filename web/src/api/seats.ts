// The games that this browser has played or watched, and the tokens of the seats that it holds.
// Each game has a key of its own, so that two tabs can't overwrite each other's.

export interface Remembered {
  id: string;
  tokens: string[];
}

const PREFIX = 'auztralia.game.';
const INVITATION = 'auztralia.invitation.';
const MAX_SEATS = 4;

// Where storage is blocked or full, seats last as long as the page does.
const unsaved = new Map<string, string[]>();
const unsavedInvitations = new Map<string, string>();

export function tokensOf(id: string): string[] {
  try {
    const tokens: unknown = unsaved.get(id) ?? JSON.parse(localStorage.getItem(PREFIX + id) ?? '');
    return Array.isArray(tokens) ? tokens.filter((token) => typeof token === 'string') : [];
  } catch {
    return [];
  }
}

/** Adds to the tokens already held, the newest first. With none, the game is only watched. */
export function remember(
  id: string,
  tokens: readonly (string | null)[] = [],
  replacing?: string,
): void {
  const given = tokens.filter((token) => token !== null);
  const kept = tokensOf(id).filter((token) => token !== replacing);
  const all = [...new Set([...given, ...kept])].slice(0, MAX_SEATS);
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(all));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, all);
  }
}

/** The rematch of an online game is played with the same tokens. */
export function followInto(sequel: string, id: string): void {
  remember(sequel, [...tokensOf(sequel), ...tokensOf(id)]);
}

/** The server keeps only its hash, so this is the one copy. */
export function keepInvitation(id: string, invitation: string): void {
  try {
    localStorage.setItem(INVITATION + id, invitation);
    unsavedInvitations.delete(id);
  } catch {
    unsavedInvitations.set(id, invitation);
  }
}

export function invitationOf(id: string): string | null {
  try {
    return unsavedInvitations.get(id) ?? localStorage.getItem(INVITATION + id);
  } catch {
    return null;
  }
}

/** Gives up this browser's seats for good. The game stays on the server. */
export function forget(id: string): void {
  unsaved.delete(id);
  if (!savedIds().includes(id)) return;
  localStorage.removeItem(PREFIX + id);
  localStorage.removeItem(INVITATION + id);
}

export function rememberedGames(): Remembered[] {
  const ids = new Set([...savedIds(), ...unsaved.keys()]);
  return [...ids].map((id) => ({ id, tokens: tokensOf(id) }));
}

function savedIds(): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '')
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
