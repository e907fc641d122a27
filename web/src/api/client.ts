// The typed HTTP client. Every call gives its data or throws an ApiError.
import createClient from 'openapi-fetch';
import { connection } from './connection.svelte';
import type { paths } from './schema';
import { tokensOf } from './seats';
import { sendOnce, sendUntilAnswered } from './sending';
import type { Problem } from './types';

const MISUNDERSTOOD = ['not_found', 'wrong_method', 'bad_request'];

/** A refusal by the server or the rules. Its code is "offline" if no answer came. */
export class ApiError extends Error implements Problem {
  readonly code: string;
  readonly params: Problem['params'];

  constructor({ code, params, message }: Problem) {
    super(message);
    this.name = 'ApiError';
    this.code = code;
    this.params = params;
  }
}

/** An error that the page finds for itself, worded as the server's are. */
export const refusal = (code: string, params = {}) => new ApiError({ code, params, message: code });

/** The routes that change something, which are those that take an Idempotency-Key. */
type Changing = {
  [Path in keyof paths]: paths[Path] extends { post: { parameters: { header?: infer Header } } }
    ? [NonNullable<Header>] extends [never]
      ? never
      : 'Idempotency-Key' extends keyof NonNullable<Header>
        ? Path
        : never
    : never;
}[keyof paths];
type Asking = {
  [Path in keyof paths]: Path extends Changing ? Omit<paths[Path], 'post'> : paths[Path];
};

/** For requests that change nothing. Each is sent once. */
export const http = createClient<Asking>({ baseUrl: location.origin, fetch: sendOnce });

/** For requests that change something. Each is sent until it is answered. */
export const changes = createClient<Pick<paths, Changing>>({
  baseUrl: location.origin,
  fetch: sendUntilAnswered,
});

/** For example `await answer(http.GET('/api/ui/games/{id}/deal', about(id)))`. */
export async function answer<Data>(call: Promise<{ data?: Data; error?: unknown }>): Promise<Data> {
  const { data, error } = await call.catch(() => ({ data: undefined, error: undefined }));
  if (data !== undefined) return data;
  // A newer server may not understand this page's requests.
  if (isProblem(error) && MISUNDERSTOOD.includes(error.code)) void connection.checkForUpgrade();
  // Any other answer is a proxy's, for a server that it can't reach.
  throw new ApiError(
    isProblem(error) ? error : { code: 'offline', params: {}, message: 'No answer came.' },
  );
}

/** The part of a request that names a game and shows this browser's seats in it. */
export function about(id: string) {
  const tokens = tokensOf(id).join(',');
  return { params: { path: { id } }, headers: tokens ? { Authorization: `Bearer ${tokens}` } : {} };
}

function isProblem(error: unknown): error is Problem {
  return typeof error === 'object' && error !== null && 'code' in error && 'params' in error;
}
