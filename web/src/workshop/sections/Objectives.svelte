<script lang="ts">
  import { objectiveText } from '../../cards/text';
  import { t } from '../../i18n';
  import { getDraft } from '../draft.svelte';
  import Add from '../fields/Add.svelte';
  import Choice from '../fields/Choice.svelte';
  import Count from '../fields/Count.svelte';
  import Entry from '../fields/Entry.svelte';
  import Notes from '../fields/Notes.svelte';
  import type { ObjectiveData } from '../pack';

  const draft = getDraft();

  function counting({ vp, at_least = 5 }: ObjectiveData, per: string): ObjectiveData {
    return per ? { per, at_least, vp } : { keep_out: 2, vp };
  }
</script>

<div class="strip"><Add table="objectives" fresh={counting({ vp: 20 }, 'farm')} /></div>
<Notes faults={draft.faultsUnder(['objectives']).filter(({ key }) => key.length === 1)} />
<div class="spread">
  {#each Object.entries(draft.pack.objectives ?? {}) as [id, aim] (id)}
    {const text = $derived(objectiveText({ per: null, at_least: 0, keep_out: 0, ...aim }))}
    <Entry table="objectives" {id} icon={{ name: id, group: 'objective' }} {text}>
      <Choice
        path={['objectives', id, 'per']}
        options={[...draft.toolkit.counted, '']}
        name={(per) => t(`workshop.per.${per || 'nothing'}`)}
        onchoose={(per) => draft.set(['objectives', id], counting(aim, per))}
      />
      <Count path={['objectives', id, aim.per ? 'at_least' : 'keep_out']} />
      <Count path={['objectives', id, 'vp']} />
    </Entry>
  {/each}
</div>
