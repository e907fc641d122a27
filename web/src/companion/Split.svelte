<!-- @component A map, and a panel that keeps its size so that the map stays put under a thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { map, children }: { map: Snippet; children: Snippet } = $props();
</script>

<div class="split">
  <div class="chart">{@render map()}</div>
  {@render children()}
</div>

<style>
  .split {
    display: grid;
    grid-template: minmax(10rem, 1fr) clamp(18.75rem, 52%, 22rem) / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
  }
  @media (orientation: landscape) {
    .split {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 22rem;
    }
  }
</style>
