<!-- @component A kind of Old One to tap, with its name beneath. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { nameOf } from '../art/names';
  import Token from '../art/Token.svelte';

  let { kind, children, ...rest }: { kind: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class="choice" data-kind={kind} {...rest}>
  <Token {kind} size={38} decorative />
  <span>{nameOf('old_one', kind)}</span>
  {@render children?.()}
</button>

<style>
  button {
    flex: 1 1 0;
    gap: 0;
    justify-items: center;
    min-width: 0;
    padding: var(--space-1) 0 2px;
  }
  span {
    font-size: 0.6875rem;
    font-weight: 700;
    letter-spacing: -0.02em;
  }
  button[aria-pressed='false'] :global(svg) {
    opacity: 0.55;
    filter: grayscale(0.7);
  }
  button:disabled {
    opacity: 0.5;
  }
</style>
