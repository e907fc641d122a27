<script lang="ts">
  import { t } from '../../i18n';
  import { getDraft } from '../draft.svelte';
  import Count from '../fields/Count.svelte';
  import Entry from '../fields/Entry.svelte';
  import Flag from '../fields/Flag.svelte';
  import Notes from '../fields/Notes.svelte';
  import Ours from '../fields/Ours.svelte';

  const LEVELS = ['1', '2', '3'];
  const draft = getDraft();
  const faults = $derived([...draft.faultsUnder(['old_ones']), ...draft.faultsUnder(['piles'])]);

  function tilesOf(level: string): number {
    return Object.values(draft.pack.piles[level] ?? {}).reduce((sum, count) => sum + count, 0);
  }
</script>

<div class="strip" data-key="piles">
  {#each LEVELS as level (level)}
    <span class="chip old-ones">{t('workshop.pile', { level, count: tilesOf(level) })}</span>
    <Ours path={['piles', level]} />
  {/each}
</div>
<Notes faults={faults.filter(({ key }) => key.length === 1)} />
<div class="spread" style:--least="16.5rem">
  {#each Object.keys(draft.pack.old_ones) as id (id)}
    <Entry table="old_ones" {id}>
      <Count path={['old_ones', id, 'shield']} icon="shield" />
      <Count path={['old_ones', id, 'vp']} icon="vp" />
      {#each LEVELS as level (level)}
        <Count path={['piles', level, id]} label={t('workshop.in_pile', { level })} usual={0} />
      {/each}
      {#each ['harmless', 'rooted', 'heals', 'summons'] as trait (trait)}
        <Flag path={['old_ones', id, trait]} optional />
      {/each}
    </Entry>
  {/each}
</div>
