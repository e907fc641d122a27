<!-- @component Says so if the bots, and with them the coach, learnt to play with another pack. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { useTableUi } from '../ui.svelte';

  const ui = useTableUi();
</script>

<!-- The tutorial and the built-in scenarios have the cards and pieces of a built-in pack. -->
{#if !ui.table.bots_fitted && ui.table.source !== 'tutorial' && !ui.table.scenario?.id}
  <small data-not-fitted>{t('table.not_fitted')}</small>
{/if}
