<!-- @component The end of a scenario, as a dialog. A puzzle is too short for a newspaper. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { playedGames, type Schemas } from '../../api';
  import { getScenarios } from '../../api/scenarios';
  import Icon from '../../art/Icon.svelte';
  import Ending from '../../ending/Ending.svelte';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { href } from '../../shell/router.svelte';
  import { Task } from '../../shell/task.svelte';
  import type { ScenarioUi } from '../../table/scenario.svelte';
  import { useTableUi } from '../../table/ui.svelte';
  import Dialog from '../../theme/Dialog.svelte';
  import { nextPuzzle } from '../progress';
  import { startBuiltIn } from '../starting';
  import Answer from './Answer.svelte';
  import Outcome from './Outcome.svelte';

  let { scenario }: { scenario: ScenarioUi } = $props();

  const ui = useTableUi();
  const { face, task } = $derived(scenario);
  const { table } = $derived(ui);
  const won = $derived(Boolean(table.view.result?.medal));
  const leadsOn = $derived(won && face.id !== null);
  const onclose = () => (ui.scoresAside = true);

  /** Until they arrive, or if they don't, the way on is the page that lists them. */
  let listed = $state.raw<Schemas['Scenarios']>();
  const next = $derived(listed && nextPuzzle(listed.puzzles, playedGames(), face.id));

  onMount(() => void new Task().run(async () => (listed = await getScenarios())));

  function showAnswer() {
    scenario.help = 'answer';
    onclose();
  }
</script>

{#snippet outcome()}<Outcome {face} {table} />{/snippet}

{#snippet ways()}
  <Alert error={task.error} />
  {#if face.puzzle && !won && table.mine.length > 0}
    <button type="button" class="button" onclick={showAnswer}>{t('puzzle.show_answer')}</button>
  {/if}
  {#if face.id !== null && !face.puzzle && !won}
    <a class="button" href={href('/campaign')}>{t('campaign.back')}</a>
  {/if}
  {#if !table.refusals.retry}
    <button
      type="button"
      class={['button', { primary: !leadsOn }]}
      onclick={() => scenario.startAgain()}
    >
      <Icon name="reset" />
      {t('scenario.try_again')}
    </button>
  {/if}
  {#if face.id !== null && face.puzzle && next}
    <button
      type="button"
      class={['button', { primary: won }]}
      onclick={() => scenario.leaveFor(() => startBuiltIn(next))}
    >
      {t('puzzle.next')}
      <Icon name="arrow_right" />
    </button>
  {:else if face.id !== null && face.puzzle}
    <a class={['button', { primary: won }]} href={href('/puzzles')}>{t('puzzle.all')}</a>
  {:else if leadsOn}
    <a class="button primary" href={href('/campaign')}>
      {t(listed?.campaign.at(-1)?.id === face.id ? 'campaign.back' : 'campaign.next')}
      <Icon name="arrow_right" />
    </a>
  {/if}
{/snippet}

{#if face.puzzle}
  <Dialog title={t('puzzle.one')} {onclose} footer={ways}>
    <div>
      {@render outcome()}
      {#if won}<Answer id={table.id} />{/if}
    </div>
  </Dialog>
{:else}
  <Ending {table} components={ui.components} log={ui.live.events} {outcome} {ways} {onclose} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
