<script lang="ts">
  import { getDraft } from '../draft.svelte';
  import Count from '../fields/Count.svelte';
  import Entry from '../fields/Entry.svelte';
  import Flag from '../fields/Flag.svelte';
  import Notes from '../fields/Notes.svelte';

  const ICONS = { cost: 'gold', time: 'time', range: 'range', capacity: 'shield', supply: 'cube' };
  const draft = getDraft();
</script>

<Notes faults={draft.faultsUnder(['units']).filter(({ key }) => key.length === 1)} />
<div class="spread">
  {#each Object.keys(draft.pack.units) as id (id)}
    <Entry table="units" {id} icon={{ name: id, group: 'unit' }}>
      {#each Object.entries(ICONS) as [key, icon] (key)}
        <Count path={['units', id, key]} {icon} />
      {/each}
      <Count path={['units', id, 'batch']} icon="buy" usual={1} />
      <Flag path={['units', id, 'flies']} icon="air" optional />
    </Entry>
  {/each}
</div>
