<!-- @component In co-op: who gets what a trade or a recruit brings. -->
<script lang="ts">
  import SeatMark from '../../art/SeatMark.svelte';
  import { useDesk } from '../desk.svelte';
  import Choice from './Choice.svelte';

  const desk = useDesk();
</script>

{#each desk.draft.options('to') as option (option.item)}
  {const seat = $derived(Number(option.item))}
  <Choice {option}><SeatMark {seat} /> {desk.names[seat]}</Choice>
{/each}
