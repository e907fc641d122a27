<!-- @component Whose decision it is and what it is, with the takebacks and the menu. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Takeback } from '../api';
  import Icon from '../art/Icon.svelte';
  import SeatMark from '../art/SeatMark.svelte';
  import { t } from '../i18n';
  import { useOnline } from '../online/slots';
  import SceneSettings from '../scene/SceneSettings.svelte';
  import Bar from '../shell/Bar.svelte';
  import { explain } from '../shell/errors';
  import GameMenu from '../shell/GameMenu.svelte';
  import { shortened } from '../shell/seatName';
  import Dialog from '../theme/Dialog.svelte';
  import NotFitted from './coach/NotFitted.svelte';
  import KeepResult from './KeepResult.svelte';
  import Keys from './Keys.svelte';
  import { useTableUi } from './ui.svelte';

  const ui = useTableUi();
  const online = useOnline();
  const { live, scene, scenario } = ui;
  const puzzle = scenario?.face.puzzle ? scenario : null;
  // Both mark the game as assisted, which the player must know first.
  let asking = $state<'rewind' | 'hint' | null>(null);

  const hintBody = online
    ? `online.hint.body${ui.components.rules.cooperative ? '.cooperative' : ''}`
    : 'table.hint.body';

  const narrow = new MediaQuery('width < 700px');

  const actor = $derived.by(() => {
    if (!scene.playing) return ui.table.to_move;
    const told = live.events.findLast(
      ({ event }, index) => index < scene.shown && ['turn', 'port', 'combat'].includes(event.type),
    );
    if (told?.event.type === 'combat' && told.event.defence) return null;
    return told && 'seat' in told.event ? told.event.seat : null;
  });

  const status = $derived.by(() => {
    const { prompt } = ui.table.view;
    const fullName = ui.names[actor ?? -1];
    // The instruction matters more than the end of a long name.
    const name = fullName && shortened(fullName, narrow.current ? 9 : 20);
    if (live.status === 'offline') return t('table.offline');
    if (scene.playing) return t(name ? 'table.status.moving' : 'table.status.old_ones', { name });
    if (!prompt) return t('table.status.over');
    const step = 'defence' in prompt && prompt.defence ? 'defend' : (ui.step ?? prompt.step);
    const doing = step === 'turn' && ui.action ? `action.${ui.action}` : step;
    const decision = t(`table.decision.${doing}`);
    return t(ui.deciding ? 'table.status.yours' : 'table.status.theirs', { name, decision });
  });

  const rewound = $derived({ name: ui.names[ui.table.rewind.seat ?? 0] });
  // There is room for only one button. If a reveal would stop a reset early, offer a rewind.
  const wayBack = $derived.by(() => {
    const { reset, rewind } = ui.table;
    if (reset.step !== null && (rewind.step ?? reset.step) === reset.step) return 'reset';
    if (puzzle) return 'again';
    return rewind.refusal === 'needs_every_seat' ? null : 'rewind';
  });

  function titleOf(kind: 'undo' | 'reset' | 'rewind'): string {
    const { refusal, seat } = ui.table[kind];
    if (refusal) return explain({ code: refusal, params: {} });
    const whose = kind === 'undo' && seat !== null && ui.table.mine.length > 1;
    return whose ? t('table.undo.whose', { name: ui.names[seat] }) : t(`table.${kind}`);
  }

  /** A puzzle has a hint of its own, since the coach may well miss its answer. */
  function hint() {
    if (puzzle) puzzle.help = 'hint';
    else if (ui.table.assisted) void ui.askForHint();
    else asking = 'hint';
  }

  function agree() {
    void (asking === 'hint' ? ui.askForHint() : live.rewind());
    asking = null;
  }

  function takeBack(takeback: Takeback, how: () => unknown) {
    ui.cancel();
    if (takeback.refusal) ui.notice = { code: takeback.refusal, params: {} };
    else void how();
  }
</script>

{#snippet control(kind: 'undo' | 'reset' | 'rewind', how: () => unknown)}
  {const takeback = $derived(ui.table[kind])}
  <button
    class="button quiet small"
    data-takeback={kind}
    aria-disabled={takeback.refusal !== null}
    aria-label={t(`table.${kind}`)}
    title={titleOf(kind)}
    onclick={() => takeBack(takeback, how)}
  >
    <Icon name={kind} /><span class="word">{t(`table.${kind}`)}</span>
  </button>
{/snippet}

<Bar compact>
  <h1 class={['status', { yours: ui.deciding && !scene.playing }]} aria-live="polite">
    {#if live.status === 'offline'}
      <Icon name="warning" />
    {:else if scene.playing || actor !== null}
      <SeatMark seat={actor} />
    {/if}
    <span>{status}</span>
  </h1>
  {#snippet tools()}
    {#if ui.table.mine.length > 0}
      {#if ui.deciding}
        <button
          class="button quiet small"
          data-hint
          aria-label={t('table.hint')}
          title={t(puzzle ? 'table.hint' : 'table.hint.about')}
          onclick={hint}
        >
          <Icon name="hint" /><span class="word">{t('table.hint')}</span>
        </button>
      {/if}
      {@render control('undo', () => live.undo())}
      {#if wayBack === 'reset'}
        {@render control('reset', () => live.reset())}
      {:else if wayBack === 'rewind'}
        {@render control('rewind', () => (asking = 'rewind'))}
      {:else if wayBack === 'again'}
        <button
          class="button quiet small"
          data-start-again
          aria-label={t('scenario.start_again')}
          title={t('scenario.start_again')}
          onclick={() => puzzle?.startAgain()}
        >
          <Icon name="rewind" /><span class="word">{t('scenario.start_again')}</span>
        </button>
      {/if}
    {/if}
    {#if online}<online.Tools />{/if}
    <GameMenu table={ui.table}><SceneSettings /><Keys /></GameMenu>
  {/snippet}
</Bar>

{#if asking}
  <Dialog title={t(`table.${asking}.title`, rewound)} onclose={() => (asking = null)}>
    <p>{t(asking === 'hint' ? hintBody : 'table.rewind.body', rewound)}</p>
    {#if scenario && !ui.table.over}<p class="medal">{t('scenario.assisted')}</p>{/if}
    {#if asking === 'hint'}<NotFitted />{/if}
    {#if asking === 'rewind' && ui.table.over && ui.table.rewind.step !== null}
      <KeepResult id={live.id} step={ui.table.rewind.step} />
    {/if}
    {#snippet footer()}
      <button class="button" onclick={() => (asking = null)}>{t('table.cancel')}</button>
      <button class="button primary" onclick={agree}>{t(`table.${asking}.confirm`)}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .status {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-width: 0;
    color: var(--text-soft);
    font: 700 1.0625rem / 1.1 var(--font-text);
    letter-spacing: 0;
  }
  .status span {
    max-height: 2.3em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .medal {
    margin-top: var(--space-2);
  }
  .yours {
    color: var(--brass-light);
  }
  @media (width < 900px) {
    .status {
      justify-content: start;
      font-size: var(--text-s);
    }
    .word {
      display: none;
    }
    .quiet.small {
      padding-inline: 6px;
    }
  }
  @media (width < 420px) {
    .status {
      gap: var(--space-1);
      font-size: 0.8125rem;
      line-height: 1.05;
    }
    .status span {
      max-height: 3.2em;
    }
  }
</style>
