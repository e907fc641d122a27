<script lang="ts">
  import { nameOf } from '../../art/names';
  import { t } from '../../i18n';
  import { getDraft } from '../draft.svelte';
  import Choice from '../fields/Choice.svelte';
  import Count from '../fields/Count.svelte';
  import Flag from '../fields/Flag.svelte';
  import Goods from '../fields/Goods.svelte';
  import Notes from '../fields/Notes.svelte';
  import Ours from '../fields/Ours.svelte';
  import Some from '../fields/Some.svelte';
  import { TERRAINS } from '../map/cells';
  import { toggled } from '../pack';

  const LONGEST_TRACK = 200;
  const OWN = { cubes: 'cube', tracks: 'rail', farms: 'farm', trades: 'trade', sanity: 'sanity' };
  const draft = getDraft();
  const { actions } = draft.toolkit;
  const { old_ones_start, end, lit } = $derived(draft.pack.rules);
  const spaces = $derived(
    Array.from({ length: LONGEST_TRACK + 1 }, (_, space) => space).filter(
      (space) => (space > old_ones_start && space <= end) || lit.includes(space),
    ),
  );

  function light(space: number) {
    const next = toggled(lit, space).sort((a, b) => a - b);
    draft.set(['rules', 'lit'], next);
  }
</script>

<Notes faults={draft.faultsUnder(['rules']).filter(({ key }) => key.length === 1)} />
<section class="slip" data-key="rules.lit">
  <div class="strip">
    <h3>{t('workshop.key.lit')}</h3>
    <Ours path={['rules', 'lit']} />
  </div>
  <div class="track" role="group" aria-label={t('workshop.key.lit')}>
    {#each spaces as space (space)}
      <button type="button" aria-pressed={lit.includes(space)} onclick={() => light(space)}>
        {space}
      </button>
    {/each}
  </div>
  <Notes faults={draft.faultsUnder(['rules', 'lit'])} />
</section>

<div class="spread" style:--least="16.5rem">
  <section class="slip">
    <h3>{t('workshop.group.track')}</h3>
    {#each ['old_ones_start', 'end', 'revelations_per_level', 'movement_cards'] as key (key)}
      <Count path={['rules', key]} />
    {/each}
    <div class="strip">
      <h3>{t('workshop.key.start_space')}</h3>
      <Ours path={['rules', 'start_space']} />
    </div>
    {#each [0, 1, 2, 3] as index (index)}
      <Count path={['rules', 'start_space', index]} />
    {/each}
  </section>
  <section class="slip">
    <h3>{t('workshop.key.time')}</h3>
    {#each actions.filter((action) => action !== 'attack') as action (action)}
      <Count path={['time', action]} icon={action} />
    {/each}
  </section>
  <section class="slip">
    <h3>{t('workshop.key.boxes')}</h3>
    {#each actions.filter((action) => action !== 'retrieve') as action (action)}
      <Count path={['boxes', action]} icon={action} usual={1} />
    {/each}
  </section>
  <section class="slip">
    <h3>{t('workshop.key.start')}</h3>
    <Goods path={['start']} />
    <h3>{t('workshop.key.deposits')}</h3>
    <Goods path={['deposits']} />
  </section>
  <section class="slip">
    <h3>{t('workshop.group.player')}</h3>
    {#each Object.entries(OWN) as [key, icon] (key)}<Count path={['rules', key]} {icon} />{/each}
  </section>
  <section class="slip">
    <h3>{t('workshop.group.game')}</h3>
    <Count path={['rules', 'display']} />
    <Choice
      path={['rules', 'lethal']}
      options={['over_shield', 'at_shield']}
      name={(lethal) => t(`workshop.lethal.${lethal}`)}
    />
    {#each ['mild_surveys', 'cooperative', 'fallen_can_win'] as key (key)}
      <Flag path={['rules', key]} />
    {/each}
  </section>
  <section class="slip">
    <h3>{t('workshop.key.terrains')}</h3>
    {#each TERRAINS as terrain (terrain)}
      <Some
        path={['terrains', terrain, 'farms']}
        label={nameOf('terrain', terrain)}
        group="farm"
        options={['corn', 'cattle', 'sheep']}
      />
    {/each}
  </section>
</div>

<style>
  .track {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: var(--space-1);
    border-radius: var(--radius-s);
    background: var(--brass-plate);
  }
  button {
    width: calc(var(--control-height) - 5px);
    height: calc(var(--control-height) - 5px);
    padding: 0;
    border: 1px solid rgb(111 82 23 / 35%);
    border-radius: 50%;
    background: none;
    font-size: var(--text-s);
    cursor: pointer;
  }
  button[aria-pressed='true'] {
    background: var(--violet-dark);
    color: var(--ichor);
    font-weight: 700;
  }
</style>
