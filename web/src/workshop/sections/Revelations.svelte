<script lang="ts">
  import { revelationText } from '../../cards/text';
  import { t } from '../../i18n';
  import { getDraft } from '../draft.svelte';
  import Add from '../fields/Add.svelte';
  import Count from '../fields/Count.svelte';
  import Entry from '../fields/Entry.svelte';
  import Goods from '../fields/Goods.svelte';
  import Notes from '../fields/Notes.svelte';

  const ICONS = { reveal: 'eye', rush: 'ground', summon: 'temple', dismiss: 'people' };
  const BLANK = { reveal: 0, rush: 0, summon: 0, gain: {}, dismiss: 0 };
  const draft = getDraft();
</script>

<div class="strip"><Add table="revelations" fresh={{ level: 1, reveal: 1 }} /></div>
<Notes faults={draft.faultsUnder(['revelations']).filter(({ key }) => key.length === 1)} />
<div class="spread">
  {#each Object.entries(draft.pack.revelations) as [id, card] (id)}
    {const text = $derived(revelationText({ ...BLANK, ...card }))}
    <Entry table="revelations" {id} icon={{ name: 'revelation' }} {text}>
      <Count path={['revelations', id, 'level']} icon="card" />
      {#each Object.entries(ICONS) as [key, icon] (key)}
        <Count path={['revelations', id, key]} {icon} usual={0} />
      {/each}
      <details>
        <summary class="blurb">{t('workshop.gain')}</summary>
        <Goods path={['revelations', id, 'gain']} />
      </details>
    </Entry>
  {/each}
</div>

<style>
  summary {
    padding-block: var(--space-1);
  }
</style>
