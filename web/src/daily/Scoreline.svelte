<!-- @component Margins side by side, with what they come to. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { plates, children }: { plates: Snippet; children: Snippet } = $props();
</script>

<div class="scoreline">
  <div class="plates">{@render plates()}</div>
  <div class="words">{@render children()}</div>
</div>

<style>
  .scoreline {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
    align-items: center;
  }
  .plates {
    display: flex;
    gap: var(--space-2);
  }
  .words {
    display: grid;
    flex: 1 1 11rem;
    gap: var(--space-1);
    justify-items: start;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .words :global(strong) {
    font-size: var(--text-l);
    line-height: 1.2;
  }
</style>
