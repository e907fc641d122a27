// A link's secret goes after the "#", which browsers send to no server, so no log can hold it.

export type Secret = { kind: 'seat' | 'invitation'; value: string };

export function linkTo(origin: string, id: string, secret?: Secret): string {
  const address = `${origin.replace(/\/$/, '')}/game/${id}`;
  return secret ? `${address}#${secret.kind}=${secret.value}` : address;
}

/** A chat program may have left the end of a sentence on the link. */
export function secretIn(hash: string): Secret | null {
  const [, kind, value] = /^#(seat|invitation)=([\w-]{1,200})/.exec(hash) ?? [];
  return value ? { kind: kind as Secret['kind'], value } : null;
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(hostname);
}
