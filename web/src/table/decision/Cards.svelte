<!-- @component Some options that are each a personality. -->
<script lang="ts">
  import type { Option } from '../../api';
  import PersonalityCard from '../../cards/PersonalityCard.svelte';
  import { useDesk } from '../desk.svelte';
  import Choice from './Choice.svelte';

  let { options, opening = false }: { options: Option[]; opening?: boolean } = $props();

  const { components } = useDesk();
</script>

{#each options as option (option.item)}
  <Choice {option} {opening} bare><PersonalityCard id={option.item!} {components} /></Choice>
{/each}
