<!-- @component What a scenario decides about its game: the map, allies, length and variants. -->
<script lang="ts">
  import { nameOf } from '../../art/names';
  import { t } from '../../i18n';
  import { usePackEditor } from '../editor.svelte';
  import ChoiceField from '../fields/ChoiceField.svelte';
  import FaultNotes from '../fields/FaultNotes.svelte';
  import Field from '../fields/Field.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import { toggled } from '../pack';
  import { withAllies, type ScenarioData } from './data';

  let { scenario }: { scenario: ScenarioData } = $props();

  const VARIANTS = ['scenario', 'variants'];
  const editor = usePackEditor();
  const chosen = $derived(scenario.variants ?? []);
  // With any that the pack lacks, so that they can be taken away.
  const variants = $derived(new Set([...Object.keys(editor.pack.variants ?? {}), ...chosen]));

  function seat(allies: number) {
    editor.changePack((pack) => withAllies(pack, allies));
  }
</script>

<section class="form-card">
  <h3>{t('scenario_form.setup')}</h3>
  <ChoiceField
    path={['scenario', 'board']}
    options={Object.keys(editor.pack.boards)}
    name={(board) => nameOf('board', board)}
  />
  <Field path={['scenario', 'allies']}>
    {#snippet control(attributes)}
      <select
        {...attributes}
        value={scenario.allies ?? 0}
        onchange={(event) => seat(Number(event.currentTarget.value))}
      >
        {#each [0, 1, 2, 3] as count (count)}
          <option value={count}>{t('scenario_form.allies', { count })}</option>
        {/each}
      </select>
    {/snippet}
  </Field>
  <NumberField path={['rules', 'end']} />
  <div
    class="form-row"
    role="group"
    aria-label={t('scenario_form.key.variants')}
    data-key="scenario.variants"
  >
    <span>{t('scenario_form.key.variants')}</span>
    {#each variants as variant (variant)}
      <button
        type="button"
        class="button small"
        aria-pressed={chosen.includes(variant)}
        onclick={() => editor.set(VARIANTS, toggled(chosen, variant))}
      >
        {nameOf('variant', variant)}
      </button>
    {/each}
    <FaultNotes faults={editor.faultsUnder(VARIANTS)} />
  </div>
</section>

<style>
  span {
    width: 100%;
    padding-top: var(--space-2);
  }
  span,
  select {
    font-size: var(--text-s);
  }
</style>
