<!-- @component A month of daily deals, with their results. Days to come can't be chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Summary } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import { signed } from '../shell/signed';
  import { attempts, beatPar, standingOf } from './attempts';
  import { addDays, daysOfMonth, firstOfMonth, noonOf, weekdayOf, type Day } from './days';
  import { findPar } from './par';
  import { TWISTS } from './schedule';
  import { today } from './today';

  interface Props {
    chosen: Day;
    games: Summary[];
    onchoose: (day: Day) => void;
  }
  let { chosen, games, onchoose }: Props = $props();

  const FIRST_MONTH = '2026-01-01';
  const ICONS = { beaten: 'flag', assisted: 'hint', playing: 'play', abandoned: 'close' };

  let month = $derived(firstOfMonth(chosen));
  const days = $derived(daysOfMonth(month));
  const monday = $derived(addDays(month, -weekdayOf(month)));
  const byDay = $derived(attempts());

  function markOf(day: Day) {
    const attempt = byDay.get(day);
    if (!attempt?.score) return standingOf(attempt, games);
    return attempt.assisted ? 'assisted' : beatPar(attempt) ? 'beaten' : 'finished';
  }

  // A game that was played before there was a par, or left before its par came, has none yet.
  $effect(() => {
    const shown = days;
    let open = true;
    untrack(async () => {
      for (const attempt of shown.map((day) => byDay.get(day))) {
        if (open && attempt?.score) await findPar(attempt);
      }
    }).catch(() => {});
    return () => (open = false);
  });
</script>

{#snippet turn(months: number, icon: string, label: string, possible: boolean)}
  <button
    type="button"
    class="button quiet square"
    aria-label={t(label)}
    aria-disabled={!possible}
    onclick={() => possible && (month = firstOfMonth(month, months))}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<section class="panel" aria-label={t('daily.calendar')}>
  <header>
    {@render turn(-1, 'chevron_left', 'daily.month.before', month > FIRST_MONTH)}
    <h2 aria-live="polite">{t('daily.month', { date: noonOf(month) })}</h2>
    {@render turn(1, 'chevron_right', 'daily.month.after', month < firstOfMonth(today()))}
  </header>
  <div class="weekdays" aria-hidden="true">
    {#each TWISTS as twist, at (twist)}
      <span>
        <b>{t('daily.weekday', { date: noonOf(addDays(monday, at)) })}</b>
        <small>{t(`daily.twist.${twist}`)}</small>
      </span>
    {/each}
  </div>
  <div class="days">
    {#each days as day (day)}
      {const mark = $derived(markOf(day))}
      {const score = $derived(byDay.get(day)?.score)}
      {const margin = $derived(score ? signed(score.margin) : '')}
      {const said = $derived({ date: noonOf(day), mark: t(`daily.mark.${mark}`), margin })}
      <button
        type="button"
        class={mark}
        style:grid-column={weekdayOf(day) + 1}
        data-day={day}
        disabled={day > today()}
        aria-current={day === today() ? 'date' : undefined}
        aria-pressed={day === chosen}
        onclick={() => onchoose(day)}
      >
        <span class="sr-only">{t(score ? 'daily.day.scored' : 'daily.day', said)}</span>
        <span class="date" aria-hidden="true">{Number(day.slice(-2))}</span>
        {#if mark !== 'unplayed' && mark !== 'finished'}<Icon name={ICONS[mark]} size={13} />{/if}
        <b aria-hidden="true">{margin}</b>
      </button>
    {/each}
  </div>
  <ul>
    {#each Object.entries(ICONS) as [mark, icon] (mark)}
      <li><Icon name={icon} size={13} /> {t(`daily.mark.${mark}`)}</li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    container-type: inline-size;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .weekdays,
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
  }
  .weekdays {
    padding-bottom: var(--space-1);
    border-bottom: 3px double var(--line);
    font-size: var(--text-s);
    text-align: center;
  }
  .weekdays small {
    display: block;
    font-size: var(--text-xs);
    line-height: 1.1;
  }
  @container (width < 420px) {
    .weekdays small {
      display: none;
    }
  }
  .days button {
    position: relative;
    display: grid;
    grid-template: auto 1fr / 1fr auto;
    align-items: center;
    height: clamp(48px, 11cqw, 60px);
    padding: 2px 4px;
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    background: var(--paper-light);
    cursor: pointer;
  }
  .date {
    justify-self: start;
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  .days b {
    grid-area: 2 / 1 / 3 / 3;
    font-size: clamp(0.9375rem, 3.6cqw, 1.25rem);
    line-height: 1;
  }
  .days :is(.finished, .assisted, .abandoned) {
    background: var(--paper-dark);
  }
  .days .playing {
    background: var(--good-wash);
  }
  .days .beaten {
    border-color: var(--brass-dark);
    background: var(--brass-plate);
  }
  .days button:enabled:hover {
    border-color: var(--ink);
  }
  .days button:disabled {
    border-style: dashed;
    background: none;
    color: var(--text-soft);
    cursor: default;
    opacity: 0.6;
  }
  [aria-current] .date {
    margin-inline-start: -2px;
    padding-inline: 5px;
    border-radius: 999px;
    background: var(--ink);
    color: var(--paper-light);
    font-weight: 700;
  }
  .days [aria-pressed='true'] {
    border-color: var(--ink);
    box-shadow: 0 0 0 2px var(--ink);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    justify-content: center;
    margin: 0;
    padding: 0;
    color: var(--text-soft);
    font-size: var(--text-s);
    list-style: none;
  }
</style>
