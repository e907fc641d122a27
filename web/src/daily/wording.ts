/** Results against par and against a friend, in a player's words. */
import { t } from '../i18n';
import { fullAddress } from '../shell/router.svelte';
import { dealPath } from '../shell/deals';
import { signed } from '../shell/signed';
import type { Attempt } from './attempts';
import type { Challenge } from './challenge';
import { noonOf } from './days';
import type { Dated } from './par';
import { begunInTime } from './progress';
import { dailyDeal, EDITION, twistOf } from './schedule';
import { againstPar, compare, type Score } from './solo';

/** The second edition's deals had no twists. */
export function twistName({ day, edition }: Dated): string {
  return edition === EDITION ? t(`daily.twist.${twistOf(day)}`) : t('pages.daily');
}

export function parVerdict(score: Score, par: number): string {
  return t(`daily.verdict.${againstPar(score, par)}`, { by: Math.abs(score.margin - par) });
}

export function senderOf({ name }: Challenge): string {
  return name || t('challenge.friend');
}

export function challengeVerdict(score: Score, challenge: Challenge): string {
  const by = Math.abs(score.margin - challenge.margin);
  return t(`challenge.verdict.${compare(score, challenge)}`, { by, name: senderOf(challenge) });
}

/** What must be said beside a margin. */
export function marksOf({ fallen, assisted }: { fallen: boolean; assisted: boolean }): string {
  return [fallen && t('daily.fallen'), assisted && t('shell.assisted')].filter(Boolean).join(' · ');
}

/** It says nothing of the map, the tiles or the cards. */
export function resultText(attempt: Attempt, score: Score, par: number, streak: number): string {
  const verdict = t(`daily.share.${againstPar(score, par)}`, { by: Math.abs(score.margin - par) });
  const notes = [
    attempt.assisted && t('shell.assisted'),
    !begunInTime(attempt) && t('daily.late'),
    begunInTime(attempt) && streak > 1 && t('daily.streak.days', { count: streak }),
  ];
  return [
    t('daily.share.title', { date: noonOf(attempt.day), twist: twistName(attempt) }),
    t('daily.share.result', { margin: signed(score.margin), par: signed(par), verdict }),
    notes.filter(Boolean).join(' · '),
  ]
    .filter(Boolean)
    .join('\n');
}

export function dailyLink({ day, edition }: Dated): string {
  return fullAddress(edition === EDITION ? `/daily?day=${day}` : dealPath(dailyDeal(day, edition)));
}
