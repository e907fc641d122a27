<!-- @component The page of the campaign: its map, and the briefing of the chosen scenario. -->
<script lang="ts">
  import { myGames, playedGames } from '../../api';
  import { getScenarios } from '../../api/scenarios';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import Goals from '../../scenario/Goals.svelte';
  import Medal from '../../scenario/Medal.svelte';
  import { MEDALS } from '../../scenario/medals';
  import { nextStage, stagesOf, TRIES, type Stage } from '../../scenario/progress';
  import { briefed, startBuiltIn } from '../../scenario/starting';
  import Telegram from '../../scenario/Telegram.svelte';
  import Alert from '../../shell/Alert.svelte';
  import Bar from '../../shell/Bar.svelte';
  import Loaded from '../../shell/Loaded.svelte';
  import { href, noteInAddress, route } from '../../shell/router.svelte';
  import { Task } from '../../shell/task.svelte';
  import { tryInProgress } from '../home/groups';
  import CampaignMap from './CampaignMap.svelte';

  const task = new Task();
  let asked = $state(new URLSearchParams(route.query).get('scenario'));

  const load = () => Promise.all([getScenarios(), myGames()]);

  function choose({ briefing }: Stage) {
    [asked, task.error] = [briefing.id, null];
    noteInAddress({ scenario: briefing.id! });
  }
</script>

{#snippet turn(to: Stage | undefined, icon: string, label: string)}
  <button
    type="button"
    class="button quiet square"
    aria-label={label}
    title={label}
    aria-disabled={!to}
    onclick={() => to && choose(to)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<Loaded title={t('campaign.title')} {load}>
  {#snippet children([{ campaign }, games])}
    {const stages = $derived(stagesOf(campaign, playedGames()))}
    {const next = $derived(nextStage(stages))}
    {const chosen = $derived(
      stages.find(({ briefing }) => briefing.id === asked) ?? next ?? stages.at(-1)!,
    )}
    {const { briefing, number, best, open } = $derived(chosen)}
    {const begun = $derived(tryInProgress(games, briefing.id))}
    <Bar />
    <main>
      <header>
        <h1>{t('campaign.title')}</h1>
        <p class="tally">
          {#each MEDALS.toReversed() as medal (medal)}
            <span data-tally={medal}>
              <Medal {medal} size={28} />
              {stages.filter((stage) => stage.best?.medal === medal).length}
            </span>
          {/each}
        </p>
        <a class="button quiet small" href={href('/puzzles')}>
          {t('puzzle.title')}
          <Icon name="arrow_right" />
        </a>
      </header>
      {#if !next}<p class="finished story" role="status">{t('campaign.finished')}</p>{/if}
      <div class="chart"><CampaignMap {stages} {next} {chosen} onchoose={choose} /></div>
      <section class="panel" aria-label={t('scenario.briefing')}>
        <nav aria-label={t('campaign.scenarios')}>
          {@render turn(stages[number - 2], 'chevron_left', t('campaign.earlier'))}
          <p class="eyebrow">{t('campaign.number', { number, count: stages.length })}</p>
          {@render turn(stages[number], 'chevron_right', t('campaign.later'))}
        </nav>
        <div class="orders" aria-live="polite">
          <Telegram {briefing} />
          <Goals {briefing} />
          <small>{t('scenario.assisted')}</small>
        </div>
        <footer>
          {#if task.error}
            <Alert error={task.error} />
          {:else if best}
            <p class="best">
              <Medal medal={best.medal} size={34} decorative />
              <span>
                <strong>{t(`medal.${best.medal}`)}</strong>
                {#if best.assisted}<small>{t('shell.assisted')}</small>{/if}
              </span>
            </p>
          {/if}
          {#if !open && !begun}
            <p><Icon name="lock" /> {t('campaign.opens', { number: number - 2, tries: TRIES })}</p>
          {:else}
            <button
              type="button"
              class={['button', { 'primary large': !begun }]}
              data-play
              onclick={() => task.start(() => briefed(startBuiltIn(briefing)))}
            >
              {t(begun ? 'scenario.start_again' : best ? 'campaign.replay' : 'campaign.play')}
              {#if !begun}<Icon name="arrow_right" />{/if}
            </button>
          {/if}
          {#if begun}
            <a class="button primary large" href={href(`/game/${begun.id}`)}>
              {t('pages.continue')}
              <Icon name="arrow_right" />
            </a>
          {/if}
        </footer>
      </section>
    </main>
  {/snippet}
</Loaded>

<style>
  main {
    /* The sheet is as large as the window's height lets it be. */
    --chart: max(30rem, (100dvh - 136px) * 1000 / 880);
    display: grid;
    grid-template-columns: minmax(0, var(--chart)) minmax(21rem, 28rem);
    gap: var(--space-3) var(--space-5);
    align-items: start;
    justify-content: center;
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  header,
  nav,
  footer,
  .tally,
  .best {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
  header {
    grid-column: 1 / -1;
    gap: var(--space-2) var(--space-5);
    min-height: 44px;
  }
  .finished {
    grid-column: 1 / -1;
    font-size: 1.125rem;
  }
  h1 {
    color: var(--brass-light);
    white-space: nowrap;
  }
  .tally {
    flex: 1;
    font-weight: 700;
    white-space: nowrap;
  }
  section {
    padding: var(--space-1) var(--space-4) 0;
  }
  nav {
    justify-content: space-between;
    margin-inline: calc(-1 * var(--space-2));
  }
  .orders {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding-bottom: var(--space-3);
  }
  .orders small {
    font-size: var(--text-xs);
  }
  footer {
    position: sticky;
    bottom: 0;
    z-index: 3;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: end;
    margin-inline: calc(-1 * var(--space-4));
    padding: 10px var(--space-4);
    border-top: 1px solid var(--paper-edge);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--paper-dark);
  }
  footer p {
    flex: 1;
  }
  .best {
    gap: var(--space-1);
    line-height: 1.1;
  }
  .best small {
    display: block;
  }
  @media (width < 860px) {
    main {
      grid-template-columns: minmax(0, 40rem);
      gap: var(--space-2);
      padding: var(--space-1) var(--space-2) var(--space-2);
    }
    header {
      gap: var(--space-3);
    }
    h1 {
      font-size: var(--text-l);
    }
    .tally {
      gap: var(--space-1);
    }
  }
  @media (width < 420px) {
    .tally :global(svg) {
      width: 22px;
    }
    header a :global(svg) {
      display: none;
    }
  }
</style>
