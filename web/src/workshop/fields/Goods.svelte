<!-- @component An amount of each resource. -->
<script lang="ts">
  import { RESOURCES, type Path } from '../pack';
  import Count from './Count.svelte';

  let { path }: { path: Path } = $props();
</script>

{#each RESOURCES as resource (resource)}
  <Count path={[...path, resource]} icon={resource} usual={0} />
{/each}
