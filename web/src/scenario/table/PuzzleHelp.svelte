<!-- @component Above the decision: a puzzle's hint, or its answer, which can be played out. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { ApiError } from '../../api';
  import type { PuzzleAnswer } from '../../api/scenarios';
  import Icon from '../../art/Icon.svelte';
  import { capitalised, nameOf } from '../../art/names';
  import { inLanguage } from '../../art/words';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { gestureText } from '../../table/coach/wording';
  import type { ScenarioUi } from '../../table/scenario.svelte';
  import { useTableUi } from '../../table/ui.svelte';
  import { deleteSpentAttempts } from '../attempts';
  import Answer from './Answer.svelte';

  let { scenario }: { scenario: ScenarioUi } = $props();

  type Gesture = PuzzleAnswer['gestures'][number];

  const ui = useTableUi();
  /** How much of the answer has been played from here, and the version that this led to. */
  let followed = $state.raw<{ gestures: number; version: number }>();
  /** The gesture to play next, or null if the game has left the answer's path. */
  const due = $derived(
    ui.table.steps === 0 ? 0 : followed?.version === ui.table.version ? followed.gestures : null,
  );

  /** The same tracks may be laid by either rail action, and which it is may be the point. */
  function inWords({ moves: [first = ''], options }: Gesture): string {
    const text = gestureText(options, ui.names);
    if (!first.startsWith('rail')) return capitalised(text);
    return t('puzzle.by_action', { action: nameOf('action', first.replace(' ', '_')), text });
  }

  async function follow({ moves }: Gesture, index: number) {
    if (await ui.play(moves)) followed = { gestures: index + 1, version: ui.table.version };
  }

  onMount(() => {
    // If this fails, the next attempt deletes them.
    deleteSpentAttempts(ui.live.id).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
    });
  });
</script>

<Alert error={scenario.task.error} />
{#if scenario.help}
  <aside
    class={['on-paper', { after: ui.action || ui.inCombat }]}
    data-help={scenario.help}
    aria-live="polite"
  >
    <header>
      <h3>{t(scenario.help === 'hint' ? 'table.hint' : 'puzzle.answer')}</h3>
      <button class="button quiet square small" onclick={() => (scenario.help = null)}>
        <Icon name="close" label={t('map.dialog.close')} />
      </button>
    </header>
    {#if scenario.help === 'hint'}
      <p>{inLanguage(scenario.face.hint) ?? t('puzzle.no_hint')}</p>
      <button class="button small" onclick={() => (scenario.help = 'answer')}>
        <Icon name="eye" />{t('puzzle.show_answer')}
      </button>
    {:else}
      <Answer id={ui.live.id}>
        {#snippet children({ gestures, whole })}
          <ol>
            {#each gestures as gesture, index (index)}
              <li aria-current={index === due ? 'step' : undefined}>{inWords(gesture)}</li>
            {/each}
          </ol>
          {#if !whole}<p>{t('puzzle.answer.broken')}</p>{/if}
          {#if due === null}
            <button class="button small" onclick={() => scenario.startAgain()}>
              <Icon name="reset" />{t('puzzle.follow')}
            </button>
          {:else if gestures[due]}
            <!-- Showing the answer makes a version, which a move must not overtake. -->
            <button
              class="button primary small"
              data-follow
              disabled={!ui.table.assisted || !ui.deciding || ui.live.busy}
              onclick={() => follow(gestures[due]!, due)}
            >
              <Icon name="play" />{t('puzzle.play_step', { number: due + 1 })}
            </button>
          {/if}
        {/snippet}
      </Answer>
    {/if}
  </aside>
{/if}

<style>
  aside {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    justify-items: start;
    padding: 0 var(--space-3) var(--space-2);
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius);
    background: var(--brass-light);
    font-size: var(--text-s);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  @media (width >= 1180px) {
    aside {
      max-height: 42dvh;
      overflow-y: auto;
    }
  }
  /* On a small screen it makes way for an action that has been begun. */
  @media (width < 1180px) {
    .after {
      order: 1;
    }
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: calc(100% + var(--space-2));
    margin-bottom: -6px;
  }
  aside :global(h3) {
    color: var(--ink);
  }
  ol {
    margin: 0;
    padding-inline-start: 1.5em;
  }
  [aria-current] {
    font-weight: 700;
  }
</style>
