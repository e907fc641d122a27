<!-- @component The end of a game, as a dialog: its front page, the scores, and what to do next. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Components, LogEntry, Table } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t, worded } from '../i18n';
  import { useOnline } from '../online/slots';
  import Alert from '../shell/Alert.svelte';
  import { downloadRecord } from '../shell/download';
  import { href } from '../shell/router.svelte';
  import { seatName } from '../shell/seatName';
  import { setupText } from '../shell/setup';
  import ShareDialog from '../shell/ShareDialog.svelte';
  import { Task } from '../shell/task.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import Breakdown from './Breakdown.svelte';
  import { getHistory, type Tally } from './history';
  import PlayAgain from './PlayAgain.svelte';
  import ScoreChart from './ScoreChart.svelte';

  interface Props {
    table: Table;
    components: Components;
    log: LogEntry[];
    onclose: () => void;
    /** The review, which is shown below the scores. */
    extra?: Snippet;
    /** A scenario's result, which comes first, and its buttons. */
    outcome?: Snippet;
    ways?: Snippet;
  }
  let { table, components, log, onclose, extra, outcome, ways }: Props = $props();

  const paper = import('./paper');
  const online = useOnline();
  const narrow = new MediaQuery('width < 440px');
  const task = new Task();
  const charting = new Task();
  let tallies = $state.raw<Tally[]>([]);
  let sharing = $state(false);
  let challenging = $state(false);
  let picturing = $state(false);
  const parts: Record<string, HTMLElement> = $state({});
  const { id, view } = $derived(table);
  const { result } = $derived(view);
  const names = $derived(table.seats.map(seatName));
  const solo = $derived(table.seats.length === 1 && table.mine.length > 0);
  // A link deals from the start, by today's rules. A fork's margin was made on another deal.
  const sendable = $derived(
    solo && !table.refusals.deal && table.source !== 'fork' && !table.outdated,
  );
  const dateline = $derived(
    [setupText(view, table), table.assisted && t('shell.assisted')].filter(Boolean).join(' · '),
  );

  function turnTo(part: string) {
    parts[part]?.scrollIntoView({ behavior: prefersReducedMotion.current ? 'auto' : 'smooth' });
    parts[part]?.focus({ preventScroll: true });
  }

  onMount(() => void charting.run(async () => (tallies = await getHistory(id))));
</script>

{#if result}
  {const events = $derived(log.map(({ event }) => event))}
  {const { objective } = $derived(table.guide.outlook)}
  {const game = $derived({ view, result, events, components, objective, names, mine: table.mine })}
  <Dialog title={t('ending.title')} wide {onclose}>
    <div class="ending">
      {#if online}<online.Notices inScores />{/if}
      {@render outcome?.()}
      <nav aria-label={t('paper.parts')}>
        {#each extra ? ['scores', 'review'] : ['scores'] as part (part)}
          <button type="button" class="button small" onclick={() => turnTo(part)}>
            {t(`paper.${part}`)}
          </button>
        {/each}
        {#if sendable}
          <button type="button" class="button small" onclick={() => (challenging = true)}>
            <Icon name="flag" />
            {t('challenge.send')}
          </button>
        {/if}
        <button type="button" class="button small" onclick={() => (picturing = true)}>
          <Icon name="download" />
          <span class={{ 'sr-only': sendable && narrow.current }}>{t('paper.picture')}</span>
        </button>
      </nav>
      {#if solo && table.seed_chosen && !table.refusals.deal}
        {#await worded(import('../daily/Verdicts.svelte'), 'daily') then { default: Verdicts }}
          <Verdicts {table} />
        {:catch}
          <!-- The front page's place says why. -->
        {/await}
      {/if}
      {#if table.source === 'new' && table.mine.length > 0}
        {#await worded(import('../record/NewFeats.svelte'), 'record', 'feats') then { default: NewFeats }}
          <NewFeats {id} />
        {:catch}
          <!-- The record has them all the same. -->
        {/await}
      {/if}
      {#await paper}
        <div class="sheet blank"></div>
      {:then { FrontPage }}
        <div class="sheet"><FrontPage {game} {dateline} /></div>
      {:catch}
        <Alert error={{ code: 'not_loaded' }} />
      {/await}
      <div class="figures" tabindex="-1" bind:this={parts.scores}>
        <Breakdown {result} {names} hadObjective={view.objective !== null} />
        {#if charting.error}
          <Alert error={charting.error} />
        {:else}
          <ScoreChart {tallies} {names} waking={components.rules.old_ones_start} />
        {/if}
      </div>
      {#if extra}<div tabindex="-1" bind:this={parts.review}>{@render extra()}</div>{/if}
      <div class="more">
        <a class="button quiet" href={href(`/game/${id}/replay`)}>
          <Icon name="play" />
          {t('ending.replay')}
        </a>
        {#if !table.refusals.deal}
          <button type="button" class="button quiet" onclick={() => (sharing = true)}>
            <Icon name="link" />
            {t('shell.share')}
          </button>
        {/if}
        <button
          type="button"
          class="button quiet"
          onclick={() => task.run(() => downloadRecord(id))}
        >
          <Icon name="download" />
          {t('shell.download')}
        </button>
        <a class="button quiet" href={href('/')}><Icon name="home" /> {t('shell.home')}</a>
      </div>
    </div>
    {#snippet footer()}
      <Alert error={task.error} />
      {#if ways}{@render ways()}{:else}<PlayAgain {table} {task} />{/if}
    {/snippet}
  </Dialog>
  {#if picturing}
    {#await paper then { PictureDialog }}
      <PictureDialog
        {game}
        {dateline}
        filename="auztralia-{id}.png"
        onclose={() => (picturing = false)}
      />
    {:catch}
      <!-- The front page's place says why. -->
    {/await}
  {/if}
  {#if challenging}
    {#await worded(import('../daily/SendGame.svelte'), 'daily') then { default: SendGame }}
      <SendGame {id} onclose={() => (challenging = false)} />
    {:catch}
      <Dialog title={t('challenge.send')} onclose={() => (challenging = false)}>
        <Alert error={{ code: 'not_loaded' }} />
      </Dialog>
    {/await}
  {/if}
  {#if sharing}<ShareDialog {id} onclose={() => (sharing = false)} />{/if}
{/if}

<style>
  .ending {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-block: calc(-1 * var(--space-2));
  }
  nav :last-child {
    margin-left: auto;
  }
  .sheet {
    box-shadow: var(--shadow);
  }
  .blank {
    height: 100vh;
    background: var(--paper-light);
  }
  [tabindex] {
    outline: none;
    scroll-margin-top: var(--space-3);
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: var(--space-4) var(--space-5);
    align-items: start;
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  @media (max-width: 600px) {
    .sheet {
      margin-inline: calc(-1 * var(--space-2));
    }
    .more {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
