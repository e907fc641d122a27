<!-- @component Why a request failed, if it did. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { explain, type Refusal } from './errors';

  let { error, children }: { error: Refusal | null; children?: Snippet } = $props();
</script>

{#if error}
  <div class="alert on-paper" role="alert">
    <Icon name="warning" />
    <p>{explain(error)}</p>
    {@render children?.()}
  </div>
{/if}

<style>
  .alert {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--danger-wash);
    color: var(--danger);
    text-align: start;
  }
  p {
    flex: 1 1 11rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
