<!-- @component What a player who is stuck at a puzzle can do. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { inLanguage } from '../../art/words';
  import { t } from '../../i18n';
  import { href } from '../../shell/router.svelte';
  import type { ScenarioUi } from '../../table/scenario.svelte';
  import { useTableUi } from '../../table/ui.svelte';

  let { scenario }: { scenario: ScenarioUi } = $props();

  const ui = useTableUi();

  function show(help: 'hint' | 'answer') {
    [scenario.help, scenario.briefingOpen] = [help, false];
  }
</script>

{#if ui.table.mine.length > 0}
  <div>
    {#if inLanguage(scenario.face.hint)}
      <button type="button" class="button small" onclick={() => show('hint')}>
        <Icon name="hint" />{t('table.hint')}
      </button>
    {/if}
    <button type="button" class="button small" onclick={() => scenario.startAgain()}>
      <Icon name="reset" />{t('scenario.start_again')}
    </button>
    <button type="button" class="button small" onclick={() => show('answer')}>
      <Icon name="eye" />{t('puzzle.show_answer')}
    </button>
    <a class="button small" href={href('/puzzles')}><Icon name="menu" />{t('puzzle.all')}</a>
    <small>{t('puzzle.assisted')}</small>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .button {
    flex: auto;
  }
  small {
    width: 100%;
    font-size: var(--text-xs);
    line-height: 1.15;
  }
</style>
