// What only an online game asks of the server. The socket brings the table that follows from each.
import { about, answer, http } from './client';
import { keepInvitation, remember } from './seats';
import type { Schemas } from './types';

export type Style = Schemas['Style'];
export type Hosting = Schemas['Hosting'];

function atSeat(id: string, seat: number) {
  return { ...about(id), params: { path: { id, seat } } };
}

export function getHosting(): Promise<Hosting> {
  return answer(http.GET('/api/ui/hosting'));
}

/** Sent again with the same nonce, it gives the same seat. */
export async function claimSeat(id: string, seat: number, body: Schemas['Claim']): Promise<void> {
  const call = http.POST('/api/ui/games/{id}/seats/{seat}/claim', { ...atSeat(id, seat), body });
  remember(id, [(await answer(call)).secret]);
}

/** The seat that a token holds, if any. */
export async function seatOf(id: string, token: string): Promise<number | undefined> {
  const body = { games: [{ id, tokens: [token] }] };
  return (await answer(http.POST('/api/ui/summaries', { body })))[0]?.mine[0];
}

export async function renewInvitation(id: string): Promise<void> {
  keepInvitation(id, (await answer(http.POST('/api/ui/games/{id}/invitation', about(id)))).secret);
}

export async function renewToken(id: string, seat: number): Promise<string> {
  return (await answer(http.POST('/api/ui/games/{id}/seats/{seat}/token', atSeat(id, seat))))
    .secret;
}

export function restyle(id: string, seat: number, body: Style) {
  return answer(http.POST('/api/ui/games/{id}/seats/{seat}/style', { ...atSeat(id, seat), body }));
}

export function fillSeat(id: string, seat: number, body: Schemas['Filling']) {
  return answer(http.POST('/api/ui/games/{id}/seats/{seat}/fill', { ...atSeat(id, seat), body }));
}

export function giveOrder(id: string, seat: number, defends: boolean) {
  const request = { ...atSeat(id, seat), body: { defends } };
  return answer(http.POST('/api/ui/games/{id}/seats/{seat}/order', request));
}

export function handSeat(id: string, seat: number, how: 'leave' | 'lend' | 'resume') {
  return answer(http.POST(`/api/ui/games/{id}/seats/{seat}/${how}`, atSeat(id, seat)));
}

export function say(id: string, seat: number, text: string) {
  return answer(http.POST('/api/ui/games/{id}/chat', { ...about(id), body: { seat, text } }));
}

/** A request for `LiveGame.send`. */
export function askTakeback(id: string) {
  return (version: number) =>
    http.POST('/api/ui/games/{id}/takeback/ask', { ...about(id), body: { version } });
}

/** A request for `LiveGame.send`. */
export function answerTakeback(id: string, agree: boolean) {
  return (version: number) =>
    http.POST('/api/ui/games/{id}/takeback/answer', { ...about(id), body: { version, agree } });
}

/** Null if the server sends no alerts. */
export async function getPushKey(id: string): Promise<string | null> {
  return (await answer(http.GET('/api/ui/games/{id}/alerts', about(id)))).key;
}

export function subscribe(id: string, body: Schemas['Subscribing']) {
  return answer(http.POST('/api/ui/games/{id}/alerts', { ...about(id), body }));
}

export function unsubscribe(id: string, endpoint: string) {
  return answer(http.POST('/api/ui/games/{id}/alerts/stop', { ...about(id), body: { endpoint } }));
}
