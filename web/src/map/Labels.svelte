<!-- @component Each hex's name and number, in the corners that track never crosses. -->
<script lang="ts">
  import { centre } from './geometry';
  import type { HexView } from './types';

  let { hexes }: { hexes: HexView[] } = $props();
</script>

{#each hexes as hex (hex.name)}
  {const { x, y } = $derived(centre(hex))}
  <text class="name" x={x - 17} y={y - 29}>{hex.name}</text>
  {#if hex.number !== null}<text class="number" x={x + 17} y={y - 29}>{hex.number}</text>{/if}
{/each}

<style>
  text {
    font: 11px var(--font-text);
    text-anchor: middle;
  }
  .name {
    fill: #382915;
  }
  .number {
    fill: #451764;
    font-size: 12px;
    font-weight: 700;
  }
</style>
