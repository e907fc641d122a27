<script lang="ts">
  import { bounds, grow } from '../../map/geometry';
  import Ground from '../../map/Ground.svelte';
  import type { HexView } from '../../map/types';

  let { hexes }: { hexes: HexView[] } = $props();

  const { x, y, width, height } = $derived(grow(bounds(hexes), 30));
</script>

<svg viewBox="{x} {y} {width} {height}" aria-hidden="true"><Ground {hexes} /></svg>

<style>
  svg {
    width: 100%;
    aspect-ratio: 3 / 2;
    border: 1px solid var(--paper-edge);
    border-radius: var(--radius-s);
    background: var(--sheet);
  }
</style>
