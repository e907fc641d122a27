<!-- @component What each medal asks, and in a game how that stands. -->
<script lang="ts">
  import type { Briefing, View } from '../api';
  import Icon from '../art/Icon.svelte';
  import { paragraph } from '../cards/text';
  import { t } from '../i18n';
  import { conditionText, untilText } from './conditions';
  import Medal from './Medal.svelte';
  import { tiersOf } from './medals';
  import Progress from './Progress.svelte';

  interface Props {
    briefing: Briefing;
    view?: View;
    /** For a narrow panel. */
    compact?: boolean;
  }
  let { briefing, view, compact = false }: Props = $props();

  const { puzzle, until, allies } = $derived(briefing);
  const tiers = $derived(tiersOf(view?.scenario ?? briefing.conditions));
  const final = $derived(Boolean(view?.result));
</script>

<div class={['goals', { compact }]} data-goals>
  {#each tiers as { earns, conditions }, index (earns)}
    <div class="tier" data-tier={earns}>
      {#if puzzle && tiers.length === 1}
        <span class="mark"><Icon name="flag" size={compact ? 18 : 24} /></span>
      {:else}
        <Medal medal={earns} size={compact ? 26 : 38} decorative={!compact} />
      {/if}
      <div>
        {#if !compact}
          <h3>
            {t(puzzle && !index ? 'scenario.goal' : `scenario.tier.${earns}`, { more: index > 0 })}
          </h3>
        {/if}
        {#each conditions as condition, at (at)}
          <p>
            <span>{conditionText(condition)}</span>
            {#if view}<Progress {condition} {final} />{/if}
          </p>
        {/each}
      </div>
    </div>
  {/each}
  {#if !final}
    <small>
      {paragraph([t('scenario.judged', { allies }), until.length > 0 ? untilText(until) : ''])}
    </small>
  {/if}
</div>

<style>
  .goals {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .tier {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
    padding-bottom: 6px;
    border-bottom: 1px dotted var(--line);
  }
  .mark {
    color: var(--danger);
  }
  p {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
  }
  p + p {
    margin-top: 3px;
  }
  .compact {
    gap: var(--space-1);
    font-size: 0.8125rem;
    line-height: 1.15;
  }
  .compact .tier {
    gap: var(--space-1);
    padding-bottom: var(--space-1);
  }
  .compact small {
    font-size: var(--text-xs);
  }
</style>
