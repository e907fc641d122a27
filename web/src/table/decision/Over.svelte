<!-- @component After the end: the scores open by themselves, and can be put aside to see the map. -->
<script lang="ts">
  import Ending from '../../ending/Ending.svelte';
  import { t } from '../../i18n';
  import { useTableUi } from '../ui.svelte';
  import { retry } from '../coach/retry';
  import Review from '../coach/Review.svelte';
  import ReviewOpener from '../coach/ReviewOpener.svelte';
  import ScenarioPart from '../ScenarioPart.svelte';
  import DecisionPanel from './DecisionPanel.svelte';

  const ui = useTableUi();
  const reviewed = $derived(
    ui.table.source !== 'tutorial' && !ui.scenario && ui.table.mine.length > 0,
  );
  // While a mistake is tried again, the coach's verdict comes before the scores.
  const retrying = $derived(retry.value?.copy === ui.live.id);

  function showScores() {
    if (retrying) retry.remove();
    ui.scoresAside = false;
  }
</script>

<DecisionPanel title={t('table.status.over')} lead={t('table.over.lead')}>
  {#if ui.scoresAside && reviewed}<Review />{/if}
  {#snippet foot()}
    <button class="button primary" onclick={showScores}>
      {t(ui.toEndingKey)}
    </button>
  {/snippet}
</DecisionPanel>

<ReviewOpener />

{#snippet review()}<Review />{/snippet}

{#if !ui.scoresAside && ui.scenario}
  <ScenarioPart part="ScenarioEnding" />
{:else if !ui.scoresAside && !retrying}
  <Ending
    table={ui.table}
    components={ui.components}
    log={ui.live.events}
    extra={reviewed ? review : undefined}
    onclose={() => (ui.scoresAside = true)}
  />
{/if}
