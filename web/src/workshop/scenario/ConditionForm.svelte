<!-- @component One condition: the sentence that players will read, and what it is made from. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { nameOf } from '../../art/names';
  import { has, t } from '../../i18n';
  import { conditionText, type Condition } from '../../scenario/conditions';
  import { usePackEditor } from '../editor.svelte';
  import { GROUPS, type Table } from '../entries';
  import FaultNotes from '../fields/FaultNotes.svelte';
  import Stepper from '../fields/Stepper.svelte';
  import SwitchField from '../fields/SwitchField.svelte';
  import { changed } from '../pack';
  import { counting, type Part } from './data';
  import HexPicker from './HexPicker.svelte';

  interface Props {
    condition: Condition;
    part: Part;
    index: number;
    onremove: () => void;
  }
  let { condition, part, index, onremove }: Props = $props();

  const SIDES = ['at_least', 'at_most'] as const;
  const editor = usePackEditor();
  const { conditions: keys } = editor.toolkit;
  const path = $derived(['scenario', part, index]);
  const { count, of, team } = $derived(condition);
  const counts = $derived(
    Object.keys(keys).filter((it) => part !== 'until' || keys[it]!.ends_early || it === count),
  );
  const kinds = $derived(keys[count]?.of as Table | null);
  const side = $derived(condition.at_most == null ? 'at_least' : 'at_most');
  const number = $derived(condition[side] ?? 0);
  const hexes = $derived((condition.hexes ?? []).map((hex) => hex.toUpperCase()));
  const sentence = $derived(
    count === 'reached' && !hexes.length
      ? t('scenario_form.condition.unfinished')
      : conditionText({ ...condition, hexes }),
  );
  let picking = $state(false);

  const nameOfCount = (it: string) =>
    t(has(`scenario_form.count.${it}`) ? `scenario_form.count.${it}` : `workshop.per.${it}`);

  function recount(next: string) {
    const counted = counting(condition, next, editor.toolkit);
    picking = next === 'reached' && !hexes.length;
    editor.set(path, picking ? bounded(counted, side, 1) : counted);
  }

  function bounded(unbounded: Condition, by: string, value: number): Condition {
    const bare = SIDES.reduce((rest, key) => changed(rest, [key], undefined), unbounded);
    return { ...bare, [by]: value };
  }

  function pick(picked: string[]) {
    const names = picked.map((hex) => hex.toLowerCase());
    editor.set([...path, 'hexes'], names.length ? names : undefined);
  }
</script>

<div class="condition" role="group" aria-label={sentence} data-key={path.join('.')}>
  <div class="sentence">
    <strong>{sentence}</strong>
    <button
      type="button"
      class="button quiet small square"
      aria-label={t('workshop.remove', { name: sentence })}
      onclick={onremove}
    >
      <Icon name="trash" />
    </button>
  </div>
  <div class="form-row">
    <select
      aria-label={t('scenario_form.key.count')}
      value={count}
      onchange={(event) => recount(event.currentTarget.value)}
    >
      {#each counts as it (it)}<option value={it}>{nameOfCount(it)}</option>{/each}
    </select>
    {#if kinds}
      <select
        aria-label={t('scenario_form.key.of')}
        value={of ?? ''}
        onchange={(event) => editor.set([...path, 'of'], event.currentTarget.value || undefined)}
      >
        <option value="">{t('scenario_form.any_kind')}</option>
        {#each Object.keys(editor.pack[kinds] ?? {}) as kind (kind)}
          <option value={kind}>{nameOf(GROUPS[kinds], kind)}</option>
        {/each}
      </select>
    {/if}
    <span class="form-row">
      <select
        aria-label={t('scenario_form.condition.side')}
        value={side}
        onchange={(event) =>
          editor.set(path, bounded(condition, event.currentTarget.value, number))}
      >
        {#each SIDES as it (it)}<option value={it}>{t(`scenario_form.key.${it}`)}</option>{/each}
      </select>
      <Stepper
        aria-label={t('scenario_form.condition.number')}
        path={[...path, side]}
        value={number}
        signed={count === 'margin'}
        onvalue={(value) => editor.set(path, bounded(condition, side, value), path.join('.'))}
      />
    </span>
    {#if keys[count]?.hexes}
      <button type="button" class="button small" onclick={() => (picking = true)}>
        <Icon name="compass" />
        {t('scenario_form.hexes.pick')}
      </button>
    {/if}
  </div>
  {#if team || (editor.pack.scenario?.allies && count !== 'old_one')}
    <SwitchField path={[...path, 'team']} optional />
  {/if}
  <FaultNotes faults={editor.faultsUnder(path)} />
</div>
{#if picking}<HexPicker {hexes} {sentence} onpick={pick} onclose={() => (picking = false)} />{/if}

<style>
  .condition {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-1) 0 var(--space-2);
    border-top: 1px solid var(--line);
  }
  .sentence {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  select {
    max-width: 100%;
    min-height: calc(var(--control-height) - 6px);
    font-size: var(--text-s);
  }
</style>
