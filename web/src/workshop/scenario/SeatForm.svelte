<!-- @component What one seat starts with, off the map. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { nameOf, type NameGroup } from '../../art/names';
  import SeatMark from '../../art/SeatMark.svelte';
  import { t } from '../../i18n';
  import { usePackEditor } from '../editor.svelte';
  import FaultNotes from '../fields/FaultNotes.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import { changed, RESOURCES } from '../pack';
  import { dealtAmount, START, withoutInStart } from './data';

  let { seat }: { seat: number } = $props();

  const editor = usePackEditor();
  const path = $derived([...START, 'players', seat]);
  // With any that the pack lacks, so that they can be taken away.
  const units = $derived(Object.keys({ ...editor.pack.units, ...editor.get([...path, 'army']) }));
  const actions = $derived(editor.toolkit.actions.filter((action) => action !== 'retrieve'));

  /** There is only one of each personality, so it leaves wherever else the start has it. */
  function add(key: string, select: HTMLSelectElement) {
    const [id, list] = [select.value, [...path, key]];
    const others = (editor.get<string[]>(list) ?? []).filter(
      (it) => key === 'trophies' || it !== id,
    );
    editor.changePack((pack) => changed(withoutInStart(pack, key, id), list, [...others, id]));
    select.value = '';
  }
</script>

{#snippet heading(key: string)}
  <h3><SeatMark {seat} /> {t(`scenario_form.${key}`)}</h3>
{/snippet}

{#snippet ofAll(key: string)}
  <FaultNotes faults={editor.faultsUnder([...path, key]).filter((it) => it.key.at(-1) === key)} />
{/snippet}

{#snippet held(key: string, group: NameGroup, choices: object)}
  <div class="form-row" data-key={[...path, key].join('.')}>
    {#each editor.get<string[]>([...path, key]) ?? [] as id, index (index)}
      <button
        type="button"
        class="button small"
        aria-label={t('workshop.remove', { name: nameOf(group, id) })}
        onclick={() => editor.set([...path, key, index], undefined)}
      >
        {nameOf(group, id)}
        <Icon name="close" size={11} />
      </button>
    {/each}
    <select
      aria-label={t(`scenario_form.key.${key}`)}
      onchange={(event) => add(key, event.currentTarget)}
    >
      <option value="">{t('scenario_form.add')}</option>
      {#each Object.keys(choices) as id (id)}<option value={id}>{nameOf(group, id)}</option>{/each}
    </select>
  </div>
{/snippet}

<section class="form-card">
  {@render heading('goods')}
  {#each RESOURCES as good (good)}
    <NumberField path={[...path, good]} icon={good} usual={dealtAmount(editor.pack, good)} />
  {/each}
  <NumberField path={[...path, 'vp_tokens']} icon="vp" usual={0} />
  <details>
    <summary class="form-note">{t('scenario_form.key.cubes')}</summary>
    {#each actions as action (action)}
      <NumberField path={[...path, 'cubes', action]} icon={action} usual={0} />
    {/each}
  </details>
  {@render ofAll('cubes')}
</section>
<section class="form-card">
  {@render heading('key.army')}
  {#each units as unit (unit)}<NumberField path={[...path, 'army', unit]} usual={0} />{/each}
  {@render ofAll('army')}
</section>
<section class="form-card">
  {@render heading('key.personalities')}
  {@render held('personalities', 'personality', editor.pack.personalities)}
  {@render heading('key.trophies')}
  {@render held('trophies', 'old_one', editor.pack.old_ones)}
</section>

<style>
  .form-row {
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }
  select {
    width: 100%;
    font-size: var(--text-s);
  }
  summary {
    padding-block: 6px;
  }
</style>
