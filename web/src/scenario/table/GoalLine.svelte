<!-- @component Where the seats are out of sight: the first condition that is not met, which opens
  them all. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import type { ScenarioUi } from '../../table/scenario.svelte';
  import { useTableUi } from '../../table/ui.svelte';
  import { conditionText } from '../conditions';
  import Medal from '../Medal.svelte';
  import { tiersOf } from '../medals';
  import Progress from '../Progress.svelte';

  let { scenario }: { scenario: ScenarioUi } = $props();

  const ui = useTableUi();
  const all = $derived(
    tiersOf(ui.view.scenario ?? []).flatMap(({ earns, conditions }) =>
      conditions.map((condition) => ({ earns, condition })),
    ),
  );
  const due = $derived(all.find(({ condition }) => !condition.met) ?? all.at(-1));
</script>

{#if due}
  <button
    type="button"
    class="on-paper"
    data-goal-line
    aria-haspopup="dialog"
    onclick={() => (scenario.briefingOpen = true)}
  >
    {#if scenario.face.puzzle}<Icon name="flag" />{:else}<Medal medal={due.earns} size={24} />{/if}
    <span class="text">{conditionText(due.condition)}</span>
    <Progress condition={due.condition} final={Boolean(ui.view.result)} />
    {#if all.length > 1}<small>+{all.length - 1}</small>{/if}
    <Icon name="chevron_right" label={t('scenario.briefing')} />
  </button>
{/if}

<style>
  button {
    display: flex;
    gap: 6px;
    align-items: center;
    width: 100%;
    min-height: 32px;
    padding: 2px var(--space-1) 2px 6px;
    border: 0;
    border-inline-start: 6px solid var(--brass);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: var(--text-s);
    line-height: 1.05;
    text-align: start;
    cursor: pointer;
  }
  .text {
    flex: 1;
    max-height: 2.2em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
