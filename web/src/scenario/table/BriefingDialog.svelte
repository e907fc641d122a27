<!-- @component The briefing, which opens by itself before the first move. -->
<script lang="ts">
  import { inLanguage } from '../../art/words';
  import { t } from '../../i18n';
  import type { ScenarioUi } from '../../table/scenario.svelte';
  import { useTableUi } from '../../table/ui.svelte';
  import Dialog from '../../theme/Dialog.svelte';
  import Goals from '../Goals.svelte';
  import Telegram from '../Telegram.svelte';
  import PuzzleButtons from './PuzzleButtons.svelte';

  let { scenario }: { scenario: ScenarioUi } = $props();

  const ui = useTableUi();
  const { face } = $derived(scenario);
  const close = () => (scenario.briefingOpen = false);
</script>

{#if scenario.briefingOpen}
  <Dialog title={t(face.puzzle ? 'puzzle.one' : 'scenario.briefing')} onclose={close}>
    <div>
      <Telegram briefing={face} />
      <Goals briefing={face} view={ui.view} />
      {#if face.puzzle}
        <PuzzleButtons {scenario} />
      {:else}
        {#if inLanguage(face.hint)}
          <details>
            <summary>{t('scenario.advice')}</summary>
            <p>{inLanguage(face.hint)}</p>
          </details>
        {/if}
        <small>{t('scenario.assisted')}</small>
      {/if}
    </div>
    {#snippet footer()}
      <button type="button" class="button primary" data-briefed onclick={close}>
        {t('scenario.to_map')}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
  summary {
    color: var(--text-accent);
    font-weight: 700;
  }
  small {
    font-size: var(--text-xs);
  }
</style>
