<!-- @component A pack's scenario: its story, its game, its conditions and its start. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import { usePackEditor } from '../editor.svelte';
  import FaultNotes from '../fields/FaultNotes.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import { labelOf } from '../words';
  import Beginnings from './Beginnings.svelte';
  import Conditions from './Conditions.svelte';
  import { asPlainPack, STORY } from './data';
  import Setup from './Setup.svelte';
  import Start from './Start.svelte';

  const editor = usePackEditor();
  const { scenario } = $derived(editor.pack);
  const moves = $derived(scenario?.answer?.length);

  /** The list of packs and the file take the title too. */
  function retitle(title: string, gesture: string) {
    if (title) editor.set(['name'], title, gesture);
  }
</script>

{#snippet text(key: string, rows: number)}
  <WordsField path={[...STORY, key]} label={labelOf(['scenario', key])} limit={600} {rows} />
{/snippet}

{#if scenario}
  <div class="form-grid" style:--least="max(22rem, 40%)">
    <section class="form-card">
      <h3>{t('scenario_form.story')}</h3>
      <WordsField
        path={[...STORY, 'name']}
        label={t('scenario_form.key.name')}
        limit={40}
        ontext={retitle}
      />
      {@render text('text', 3)}
      {@render text('won', 2)}
      {@render text('lost', 2)}
      {@render text('hint', 2)}
      <p class="form-note">{t('scenario_form.story.about')}</p>
    </section>
    <Setup {scenario} />
    {#each ['goal', 'silver', 'gold', 'until'] as const as part (part)}<Conditions {part} />{/each}
    {#if moves}
      <section class="form-card" data-key="scenario.answer">
        <h3>{t('scenario_form.key.answer')}</h3>
        <p class="form-note">{t('scenario_form.puzzle', { count: moves })}</p>
        <FaultNotes faults={editor.faultsUnder(['scenario', 'answer'])} />
        {@render text('explanation', 3)}
        <button
          type="button"
          class="button small"
          onclick={() => editor.set(['scenario', 'answer'], undefined)}
        >
          {t('scenario_form.puzzle.remove')}
        </button>
      </section>
    {/if}
  </div>
  <Start />
  <div>
    <button type="button" class="button small" onclick={() => editor.changePack(asPlainPack)}>
      <Icon name="trash" />
      {t('scenario_form.unmake')}
    </button>
  </div>
{:else}
  <Beginnings />
{/if}

<style>
  section > button {
    align-self: start;
  }
</style>
