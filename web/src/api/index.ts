export { about, answer, ApiError, http } from './client';
export * from './games';
export * from './guide';
export * from './listing';
export { LiveGame, type Update } from './live.svelte';
export * from './played';
export * from './seats';
export type * from './types';
