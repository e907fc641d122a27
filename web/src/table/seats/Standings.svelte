<script lang="ts">
  import SeatMark from '../../art/SeatMark.svelte';
  import { t } from '../../i18n';
  import Dialog from '../../theme/Dialog.svelte';
  import ProjectionTable from '../coach/ProjectionTable.svelte';
  import { useTableUi } from '../ui.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const ui = useTableUi();
  const outlook = $derived(ui.outlook);
  const whileRunning = ui.scenario ? 'scenario.standings' : 'table.standings.old_ones';
  const sources = $derived([
    ...(['farms', 'phosphate', 'trophies', 'vp_tokens', 'personalities'] as const),
    ...(outlook.objective ? (['objective'] as const) : []),
  ]);
</script>

<Dialog title={t(ui.table.over ? 'ending.scores' : 'coach.projection.dialog')} {onclose}>
  {#if !ui.table.over}<h3>{t('table.standings')}</h3>{/if}
  <table>
    <thead>
      <tr>
        <td></td>
        {#each ui.names as name, seat (seat)}
          <th class="number" scope="col"><SeatMark {seat} /> {name}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sources as source (source)}
        <tr>
          <th scope="row">{t(`table.source.${source}`)}</th>
          {#each outlook.parts as parts, seat (seat)}<td class="number">{parts[source]}</td>{/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{t('table.total')}</th>
        {#each outlook.scores as score, seat (seat)}<td class="number">{score}</td>{/each}
      </tr>
    </tfoot>
  </table>
  <p>
    <SeatMark seat={null} />
    {t(ui.table.over ? 'table.standings.final' : whileRunning, {
      total: outlook.old_ones,
      hidden: outlook.face_down,
      factor: ui.components.rules.face_down_factor,
    })}
  </p>
  {#if ui.projector.offered}<ProjectionTable />{/if}
</Dialog>

<style>
  thead th {
    overflow-wrap: anywhere;
  }
  tbody th {
    font-weight: 400;
  }
  p {
    margin-top: var(--space-3);
  }
</style>
