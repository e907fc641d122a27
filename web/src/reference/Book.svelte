<script lang="ts">
  import type { Components } from '../api';
  import PersonalityCard from '../cards/PersonalityCard.svelte';

  let { components }: { components: Components; topic: string | null } = $props();
</script>

{#each Object.keys(components.personalities) as id (id)}<PersonalityCard {id} {components} />{/each}
