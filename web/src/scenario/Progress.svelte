<!-- @component How a condition stands: its count, and a tick once it holds. -->
<script lang="ts">
  import type { ConditionView } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';

  /** `final` is for a finished game, in which a condition that doesn't hold has been missed. */
  let { condition, final = false }: { condition: ConditionView; final?: boolean } = $props();

  const { count, at_least, value, met } = $derived(condition);
</script>

<span class={['chip', { good: met, danger: final && !met }]} data-met={met}>
  {#if met || final}
    <Icon name={met ? 'check' : 'close'} label={t(met ? 'scenario.met' : 'scenario.missed')} />
  {/if}
  {#if value === null}
    <span title={t('scenario.unknown')} role="img" aria-label={t('scenario.unknown')}>?</span>
  {:else}
    {String(value).replace('-', '−')}{at_least === null || count === 'margin' ? '' : `/${at_least}`}
  {/if}
</span>

<style>
  .chip {
    flex: none;
    gap: 2px;
    justify-content: center;
    min-width: 2em;
    padding-inline: 6px;
    font-weight: 700;
  }
</style>
