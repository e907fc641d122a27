<!-- @component The campaign's medals, the puzzles solved and the daily streak. -->
<script lang="ts">
  import type { Played, Schemas } from '../api';
  import Icon from '../art/Icon.svelte';
  import { inLanguage } from '../art/words';
  import { dailyProgress } from '../daily/progress';
  import { t } from '../i18n';
  import Medal from '../scenario/Medal.svelte';
  import { bestAt, stagesOf } from '../scenario/progress';
  import { href } from '../shell/router.svelte';

  let { played, scenarios }: { played: Played[]; scenarios: Schemas['Scenarios'] } = $props();

  const stages = $derived(stagesOf(scenarios.campaign, played));
  const solutions = $derived(scenarios.puzzles.map(({ id }) => bestAt(id, played)));
  const solved = $derived(solutions.filter(Boolean).length);
  const helped = $derived(solutions.filter((best) => best?.assisted).length);
  const { streak, bestStreak } = $derived(dailyProgress());
</script>

<div class="honours">
  <section class="panel campaign" aria-labelledby="medals">
    <header>
      <h2 id="medals">{t('record.medals')}</h2>
      <span class="chip">
        {t('record.of', { done: stages.filter(({ best }) => best).length, of: stages.length })}
      </span>
    </header>
    <ol>
      {#each stages as { briefing, best } (briefing.id)}
        <li>
          <a href={href(`/campaign?scenario=${briefing.id}`)} class={{ muted: !best }}>
            <Medal medal={best?.medal} size={44} />
            {inLanguage(briefing.name)}
            {#if best?.assisted}<small>{t('shell.assisted')}</small>{/if}
          </a>
        </li>
      {/each}
    </ol>
  </section>
  <a class="panel figure" href={href('/puzzles')} data-solved={solved}>
    <Icon name="tactician" size={36} />
    <h2>{t('record.puzzles')}</h2>
    <strong>{t('record.of', { done: solved, of: solutions.length })}</strong>
    {#if helped}<small>{t('record.puzzles.assisted', { count: helped })}</small>{/if}
  </a>
  <a class="panel figure" href={href('/daily')} data-streak={streak}>
    <Icon name="calendar" size={36} />
    <h2>{t('record.streak')}</h2>
    <strong>{t('record.streak.days', { count: streak })}</strong>
    {#if bestStreak > 0}<small>{t('record.streak.best', { count: bestStreak })}</small>{/if}
  </a>
</div>

<style>
  .honours {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
  .campaign {
    grid-column: span 2;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
    margin: var(--space-2) 0 0;
    padding: 0;
    list-style: none;
  }
  a {
    color: var(--text);
    text-decoration: none;
  }
  li a {
    display: grid;
    align-content: start;
    justify-items: center;
    height: 100%;
    padding: var(--space-1) 0;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }
  .muted {
    color: var(--text-soft);
  }
  a:hover {
    background-color: var(--paper-light);
  }
  .figure {
    display: grid;
    align-content: start;
    justify-items: center;
    color: var(--text-accent);
    text-align: center;
  }
  .figure h2 {
    color: var(--text);
    font-size: var(--text-m);
  }
  strong {
    color: var(--text);
    font-size: var(--text-xl);
    line-height: 1.25;
  }
  @media (min-width: 760px) {
    .honours {
      grid-template-columns: minmax(0, 1fr) 17rem;
      gap: var(--space-3) var(--space-5);
    }
    .campaign {
      grid-area: 1 / 1 / 3;
    }
    ol {
      grid-template-columns: repeat(6, minmax(0, 1fr));
      font-size: var(--text-s);
    }
    li a {
      font-size: var(--text-s);
    }
    .figure {
      grid-template-columns: auto 1fr;
      column-gap: var(--space-4);
      align-content: center;
      justify-items: start;
      text-align: start;
    }
    .figure > :global(svg) {
      grid-row: span 3;
      align-self: center;
    }
  }
</style>
