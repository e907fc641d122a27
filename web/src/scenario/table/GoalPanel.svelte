<!-- @component The goals, among the seats' panels. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { inLanguage } from '../../art/words';
  import { t } from '../../i18n';
  import type { ScenarioUi } from '../../table/scenario.svelte';
  import SeatFrame from '../../table/seats/SeatFrame.svelte';
  import { useTableUi } from '../../table/ui.svelte';
  import Goals from '../Goals.svelte';
  import PuzzleButtons from './PuzzleButtons.svelte';

  let { scenario }: { scenario: ScenarioUi } = $props();

  const ui = useTableUi();
  const { face } = $derived(scenario);
</script>

<SeatFrame title={inLanguage(face.name)!} colour="var(--brass)">
  {#snippet mark()}{/snippet}
  {#snippet aside()}
    <button
      type="button"
      class="button quiet square small"
      title={t('scenario.briefing')}
      onclick={() => (scenario.briefingOpen = true)}
    >
      <Icon name="log" label={t('scenario.briefing')} />
    </button>
  {/snippet}
  <Goals briefing={face} view={ui.view} compact />
  {#if face.puzzle}<PuzzleButtons {scenario} />{/if}
</SeatFrame>
