<!-- @component Each side's score, goods and army at one moment. -->
<script lang="ts">
  import type { View } from '../../api';
  import Icon from '../../art/Icon.svelte';
  import { nameOf } from '../../art/names';
  import SeatMark from '../../art/SeatMark.svelte';
  import type { Tally } from '../../ending/history';
  import { t } from '../../i18n';

  let { view, tally, names }: { view: View; tally: Tally; names: string[] } = $props();

  const GOODS = ['gold', 'coal', 'iron', 'phosphate'] as const;
</script>

{#snippet holding(group: 'resource' | 'unit', id: string, count: number)}
  <span title={nameOf(group, id)}>
    <Icon name={id} {group} label={nameOf(group, id)} />
    {count}
  </span>
{/snippet}

<ul aria-label={t('pages.replay.scores')}>
  {#each view.players as player, seat (seat)}
    <li aria-current={view.to_move === seat}>
      <SeatMark {seat} size={22} />
      <div>
        <strong>{names[seat]}</strong>
        <small>
          {#each GOODS as good (good)}{@render holding('resource', good, player[good])}{/each}
          {#each Object.entries(player.army) as [unit, count] (unit)}
            {@render holding('unit', unit, count)}
          {/each}
        </small>
      </div>
      <span class="display">{tally.scores[seat]}</span>
    </li>
  {/each}
  <li>
    <SeatMark seat={null} size={22} />
    <strong>{t('ending.old_ones')}</strong>
    <span class="display">
      {#if !view.result}<small>{t('pages.replay.about')}</small>{/if}
      {tally.old_ones}
    </span>
  </li>
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: center;
    padding: 3px var(--space-2);
    border-radius: var(--radius-s);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  [aria-current='true'] {
    background: var(--wash);
    box-shadow: inset 3px 0 var(--brass-dark);
  }
  div small {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
  }
  .display {
    font-size: var(--text-l);
  }
  .display small {
    font: var(--text-s) var(--font-text);
  }
</style>
