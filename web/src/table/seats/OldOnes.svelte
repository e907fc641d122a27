<!-- @component The enemy: their score, what they do next, and what may lie face down. -->
<script lang="ts">
  import SeatMark from '../../art/SeatMark.svelte';
  import { speedText } from '../../cards/text';
  import { t } from '../../i18n';
  import { groupBy } from '../../shell/groups';
  import { useTableUi } from '../ui.svelte';
  import { showHeadings } from '../preferences';
  import ReferenceChip from '../ReferenceChip.svelte';
  import { nextRevelation } from './coming';
  import SeatFrame from './SeatFrame.svelte';
  import ScoreButton from './ScoreButton.svelte';
  import Unseen from './Unseen.svelte';

  const ui = useTableUi();
  const { rules, old_ones: faces } = ui.components;
  const outlook = $derived(ui.outlook);
  const tiles = $derived(ui.view.old_ones);
  const space = $derived(ui.view.time.find((disc) => disc.seat === null)?.space ?? 0);
  const next = $derived(nextRevelation(outlook, ui.view));
  const awake = $derived(
    groupBy(
      tiles.filter((tile) => tile.face_up),
      (tile) => tile.kind!,
    ),
  );
  const levels = $derived(
    Object.keys(outlook.unseen)
      .map(Number)
      .filter((level) => tiles.some((tile) => !tile.face_up && tile.level === level)),
  );
  const roomy = $derived(ui.names.length <= 2);
</script>

<SeatFrame title={t('table.old_ones')} colour="var(--violet)">
  {#snippet mark()}<SeatMark seat={null} size="1.3em" />{/snippet}
  {#snippet aside()}<ScoreButton seat={null} />{/snippet}
  {#if !ui.table.over && !ui.oldOnesMove}
    <p>{t('scenario.asleep')}</p>
  {:else if !ui.table.over}
    <p>
      {#if space === rules.old_ones_start}{t('table.asleep', { space })}{/if}
      {#if next?.space === null}
        {t('table.no_revelation')}
      {:else if next}
        {t('table.next_revelation', { space: next.space })}
        {#if next.hex}{t('table.wakes_next', { hex: next.hex })}{/if}
      {/if}
    </p>
  {/if}
  {#each awake as [id, all] (id)}
    <p class="awake">
      <ReferenceChip group="old_one" {id} count={all.length} named />
      <small>{speedText(faces[id]!)}</small>
    </p>
  {/each}
  {#if !ui.table.over}
    {#if ui.oldOnesMove && outlook.headings.length > 0}
      <label class="check">
        <input type="checkbox" role="switch" bind:checked={showHeadings.value} />
        {t('table.headings')}
      </label>
    {/if}
    {#if levels.length > 0}
      <details open={roomy}>
        <summary>{t('table.unseen')}</summary>
        {#each levels as level (level)}<Unseen {level} />{/each}
      </details>
    {/if}
  {/if}
</SeatFrame>

<style>
  .awake {
    display: flex;
    gap: 6px;
    align-items: center;
    line-height: 1.1;
  }
  summary {
    padding-block: 2px;
    color: var(--text-accent);
    font-weight: 700;
  }
</style>
