<!-- @component Your goods and the score in one line, where the seats are out of sight. -->
<script lang="ts">
  import SeatMark from '../../art/SeatMark.svelte';
  import { useDesk } from '../desk.svelte';
  import Goods from './Goods.svelte';
  import Score from './Score.svelte';

  const desk = useDesk();
  const seat = $derived(desk.table.seat ?? desk.table.to_move ?? 0);
</script>

<div class="purse">
  <SeatMark {seat} label={desk.names[seat]} />
  <div class="goods"><Goods player={desk.view.players[seat]!} /></div>
  <Score {seat} />
  <Score seat={null} />
</div>

<style>
  .purse {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-inline: var(--space-1);
    font-size: var(--text-s);
  }
  .goods {
    flex: 1;
    max-width: 16rem;
    margin-inline-end: auto;
  }
</style>
