<!-- @component The conditions of one medal, or of an early end. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import Medal from '../../scenario/Medal.svelte';
  import { usePackEditor } from '../editor.svelte';
  import FaultNotes from '../fields/FaultNotes.svelte';
  import ConditionForm from './ConditionForm.svelte';
  import type { Part } from './data';

  let { part }: { part: Part } = $props();

  const id = $props.id();
  const editor = usePackEditor();
  const path = $derived(['scenario', part]);
  const conditions = $derived(editor.pack.scenario?.[part] ?? []);

  function add() {
    editor.set(path, [...conditions, { count: 'farm', at_least: 4 }]);
  }

  /** The list is set whole, so that no typo stays behind at another condition's place. */
  function remove(index: number) {
    const others = conditions.toSpliced(index, 1);
    editor.set(path, others.length || part === 'goal' ? others : undefined);
  }
</script>

<section class="form-card" aria-labelledby={id} data-key={path.join('.')}>
  <h3 {id}>
    {#if part === 'until'}
      <Icon name="time" />
    {:else}
      <Medal medal={part === 'goal' ? 'bronze' : part} decorative />
    {/if}
    {t(`scenario_form.key.${part}`)}
  </h3>
  <p class="form-note">{t(`scenario_form.about.${part}`)}</p>
  {#each conditions as condition, index (index)}
    <ConditionForm {condition} {part} {index} onremove={() => remove(index)} />
  {/each}
  <FaultNotes faults={editor.faultsUnder(path).filter(({ key }) => key.length === 2)} />
  {#if conditions.length < editor.toolkit.max_conditions}
    <button type="button" class="button small" onclick={add}>
      <Icon name="plus" />
      {t('scenario_form.condition.add')}
    </button>
  {/if}
</section>

<style>
  h3 {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
  button {
    align-self: start;
    margin-top: var(--space-1);
  }
</style>
