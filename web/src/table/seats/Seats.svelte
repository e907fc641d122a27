<script lang="ts">
  import NotFitted from '../coach/NotFitted.svelte';
  import Pace from '../coach/Pace.svelte';
  import ScenarioPart from '../ScenarioPart.svelte';
  import { useTableUi } from '../ui.svelte';
  import Objective from './Objective.svelte';
  import OldOnes from './OldOnes.svelte';
  import Seat from './Seat.svelte';

  const ui = useTableUi();
</script>

<div>
  <ScenarioPart part="GoalPanel" />
  <Pace />
  {#each ui.view.players as player, seat (seat)}<Seat {player} {seat} />{/each}
  {#if ui.view.objective}<Objective id={ui.view.objective} />{/if}
  <OldOnes />
  {#if ui.table.seats.some((seat) => seat.bot)}<NotFitted />{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: var(--space-2);
  }
</style>
