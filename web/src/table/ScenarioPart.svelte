<!-- @component A part of the table that only a scenario has, and so only a scenario loads. -->
<script lang="ts">
  import { worded } from '../i18n';
  import type * as Parts from '../scenario/table';
  import Alert from '../shell/Alert.svelte';
  import { useTableUi } from './ui.svelte';

  let { part }: { part: keyof typeof Parts } = $props();

  const { scenario } = useTableUi();
</script>

{#if scenario}
  {#await worded(import('../scenario/table'), 'campaign', 'conditions') then parts}
    {const Part = $derived(parts[part])}
    <Part {scenario} />
  {:catch}
    <Alert error={{ code: 'not_loaded', params: {} }} />
  {/await}
{/if}
