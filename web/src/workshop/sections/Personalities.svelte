<script lang="ts">
  import { nameOf } from '../../art/names';
  import { personalityText, type PersonalityFace } from '../../cards/text';
  import { t } from '../../i18n';
  import { getDraft } from '../draft.svelte';
  import Add from '../fields/Add.svelte';
  import Choice from '../fields/Choice.svelte';
  import Count from '../fields/Count.svelte';
  import Entry from '../fields/Entry.svelte';
  import Goods from '../fields/Goods.svelte';
  import Notes from '../fields/Notes.svelte';
  import { valueAt, type PersonalityData } from '../pack';

  const draft = getDraft();
  const { effects, actions, counted } = draft.toolkit;
  const units = $derived(Object.keys(draft.pack.units));

  function textOf(card: PersonalityData): string {
    const blank = { amount: 0, action: null, resource: null, unit: null, per: null };
    return personalityText({ ...blank, gain: {}, vp: 0, every: 1, ...card } as PersonalityFace);
  }

  /** Keeps what the new effect can use, and gives it the rest of what it needs. */
  function withEffect(card: object, effect: string): object {
    const [action, per, unit] = [actions[0], counted[0], units[0]];
    const start = { amount: 1, vp: 1, resource: 'coal', gain: { gold: 2 }, action, per, unit };
    const kept = effects[effect]!.needs.map((key) => [key, valueAt({ ...start, ...card }, [key])]);
    return { effect, ...Object.fromEntries(kept) };
  }
</script>

<div class="strip"><Add table="personalities" fresh={withEffect({}, 'richer_mines')} /></div>
<Notes faults={draft.faultsUnder(['personalities']).filter(({ key }) => key.length === 1)} />
<div class="spread">
  {#each Object.entries(draft.pack.personalities) as [id, card] (id)}
    {const { needs, may } = $derived(effects[card.effect]!)}
    <Entry table="personalities" {id} icon={{ name: id, group: 'personality' }} text={textOf(card)}>
      <Choice
        path={['personalities', id, 'effect']}
        options={Object.keys(effects)}
        name={(effect) => t(`workshop.effect.${effect}`)}
        onchoose={(effect) => draft.set(['personalities', id], withEffect(card, effect))}
      />
      {#each [...needs, ...may] as key (key)}
        {const path = $derived(['personalities', id, key])}
        {#if key === 'gain'}
          <Goods {path} />
        {:else if key === 'action'}
          <Choice {path} options={actions} name={(action) => nameOf('action', action)} />
        {:else if key === 'resource'}
          <Choice {path} options={['coal', 'iron']} name={(good) => nameOf('resource', good)} />
        {:else if key === 'per'}
          <Choice {path} options={counted} name={(per) => t(`workshop.per.${per}`)} />
        {:else if key === 'unit'}
          <Choice
            {path}
            options={may.includes(key) ? ['', ...units] : units}
            name={(unit) => (unit ? nameOf('unit', unit) : t('workshop.any_unit'))}
          />
        {:else}
          <Count {path} usual={key === 'every' ? 1 : undefined} />
        {/if}
      {/each}
    </Entry>
  {/each}
</div>
