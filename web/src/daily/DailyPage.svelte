<!-- @component The daily deal: today's or an earlier one, the streak, and the calendar. -->
<script lang="ts">
  import { myGames } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import Bar from '../shell/Bar.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { noteInAddress, route } from '../shell/router.svelte';
  import { noteAttempts } from './attempts';
  import Calendar from './Calendar.svelte';
  import { isDay, type Day } from './days';
  import DaySheet from './DaySheet.svelte';
  import { dailyProgress } from './progress';
  import { today } from './today';

  let asked = $state(new URLSearchParams(route.query).get('day'));
  let sheet = $state<HTMLElement>();
  const open = $derived(isDay(asked) && asked <= today() ? asked : null);
  const day = $derived(open ?? today());
  const refusal = $derived(isDay(asked) ? 'daily_not_yet' : 'daily_no_such_day');

  async function load() {
    const games = await myGames();
    noteAttempts();
    return games;
  }

  function choose(chosen: Day) {
    asked = chosen;
    noteInAddress({ day: chosen });
    // On a phone it is above the calendar, out of sight.
    if (sheet && sheet.getBoundingClientRect().top < 0) sheet.scrollIntoView();
  }
</script>

<Loaded title={t('pages.daily')} {load}>
  {#snippet children(games)}
    {const { streak, bestStreak, beaten, finished, catchUp } = $derived(dailyProgress())}
    {const figures = $derived({ streak, best: bestStreak, beaten: beaten.length, finished })}
    <Bar />
    <main>
      <header>
        <h1>{t('pages.daily')}</h1>
        <dl>
          {#each Object.entries(figures) as [name, count] (name)}
            <div>
              <dt>{t(`daily.figure.${name}`)}</dt>
              <dd data-figure={name}>{count}</dd>
            </div>
          {/each}
        </dl>
      </header>
      <div class="column" bind:this={sheet}>
        {#if asked !== null && !open}<Alert error={{ code: refusal }} />{/if}
        {#if catchUp && catchUp !== day}
          <button type="button" class="button" onclick={() => choose(catchUp)}>
            <Icon name="time" />
            {t('daily.catch_up')}
          </button>
        {/if}
        {#key day}<DaySheet {day} {games} {streak} />{/key}
      </div>
      <div class="column">
        <Calendar chosen={day} {games} onchoose={choose} />
        <details>
          <summary>{t('daily.rules')}</summary>
          {#each ['par', 'first', 'streak'] as rule (rule)}<p>{t(`daily.rules.${rule}`)}</p>{/each}
        </details>
      </div>
    </main>
  {/snippet}
</Loaded>

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: var(--space-4) var(--space-5);
    align-items: start;
    width: min(72rem, 100% - 1.5rem);
    margin: var(--space-5) auto var(--space-6);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: var(--space-3) var(--space-5);
    align-items: center;
  }
  h1 {
    flex: 9 1 auto;
    color: var(--brass-light);
    font-size: clamp(1.75rem, 5vw, 2.5rem);
  }
  dl {
    display: grid;
    flex: 1 1 22rem;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin: 0;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding-inline: var(--space-1);
    text-align: center;
  }
  dl div + div {
    border-inline-start: 1px solid var(--line);
  }
  dt {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
  dd {
    margin: 0;
    color: var(--brass-light);
    font-size: var(--text-xl);
    font-weight: 700;
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    scroll-margin-top: var(--space-3);
  }
  summary {
    padding-block: var(--space-2);
    color: var(--text-accent);
    font-weight: 700;
  }
  details p {
    margin-bottom: var(--space-2);
    color: var(--text-soft);
  }
</style>
