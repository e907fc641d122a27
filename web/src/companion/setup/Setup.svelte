<script lang="ts">
  import { theNotebook } from '../notebook.svelte';
  import Choices from './Choices.svelte';
  import Placing from './Placing.svelte';

  const notebook = theNotebook();
  const { layout } = $derived(notebook.game);
  // The deal that the form was opened over. An undo that brings another one closes the form.
  let choosingAfter = $state.raw<string | null>(null);
  const deal = $derived(JSON.stringify(layout));
</script>

{#if layout && choosingAfter !== deal}
  <Placing {layout} onnew={() => (choosingAfter = deal)} />
{:else}
  <Choices ondone={() => (choosingAfter = null)} />
{/if}
