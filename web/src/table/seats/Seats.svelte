<script lang="ts">
  import { useDesk } from '../desk.svelte';
  import Objective from './Objective.svelte';
  import OldOnes from './OldOnes.svelte';
  import Seat from './Seat.svelte';

  const desk = useDesk();
</script>

<div>
  {#each desk.view.players as player, seat (seat)}<Seat {player} {seat} />{/each}
  {#if desk.view.objective}<Objective id={desk.view.objective} />{/if}
  <OldOnes />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: var(--space-2);
  }
</style>
