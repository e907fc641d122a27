<!-- @component Whose decision it is and what it is, with the takebacks and the menu. -->
<script lang="ts">
  import type { Takeback } from '../api';
  import Icon from '../art/Icon.svelte';
  import SeatMark from '../art/SeatMark.svelte';
  import { t } from '../i18n';
  import { useOnline } from '../online/slots';
  import SceneSettings from '../scene/SceneSettings.svelte';
  import Bar from '../shell/Bar.svelte';
  import { explain } from '../shell/errors';
  import GameMenu from '../shell/GameMenu.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import Keys from './Keys.svelte';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
  const online = useOnline();
  const { live, scene } = desk;
  // Both mark the game as assisted, which the player must know first.
  let asking = $state<'rewind' | 'hint' | null>(null);

  const actor = $derived.by(() => {
    if (!scene.playing) return desk.table.to_move;
    const told = live.events.findLast(
      ({ event }, index) => index < scene.shown && ['turn', 'port', 'combat'].includes(event.type),
    );
    return told && 'seat' in told.event ? told.event.seat : null;
  });

  const status = $derived.by(() => {
    const { prompt } = desk.table.view;
    const name = desk.names[actor ?? -1];
    if (live.status === 'offline') return t('table.offline');
    if (scene.playing) return t(name ? 'table.status.moving' : 'table.status.old_ones', { name });
    if (!prompt) return t('table.status.over');
    const step = 'defence' in prompt && prompt.defence ? 'defend' : (desk.step ?? prompt.step);
    const doing = step === 'turn' && desk.action ? `action.${desk.action}` : step;
    const decision = t(`table.decision.${doing}`);
    return t(desk.deciding ? 'table.status.yours' : 'table.status.theirs', { name, decision });
  });

  function agree() {
    void (asking === 'hint' ? desk.askForHint() : live.rewind());
    asking = null;
  }

  function takeBack(takeback: Takeback, how: () => unknown) {
    desk.cancel();
    if (takeback.refusal) desk.notice = { code: takeback.refusal, params: {} };
    else void how();
  }
</script>

{#snippet control(kind: 'undo' | 'reset' | 'rewind', how: () => unknown)}
  {const takeback = $derived(desk.table[kind])}
  <button
    class="button quiet small"
    data-takeback={kind}
    aria-disabled={takeback.refusal !== null}
    aria-label={t(`table.${kind}`)}
    title={takeback.refusal ? explain({ code: takeback.refusal, params: {} }) : t(`table.${kind}`)}
    onclick={() => takeBack(takeback, how)}
  >
    <Icon name={kind} /><span class="word">{t(`table.${kind}`)}</span>
  </button>
{/snippet}

<Bar compact>
  <h1 class={['status', { yours: desk.deciding && !scene.playing }]} aria-live="polite">
    {#if live.status === 'offline'}
      <Icon name="warning" />
    {:else if scene.playing || actor !== null}
      <SeatMark seat={actor} />
    {/if}
    <span>{status}</span>
  </h1>
  {#snippet tools()}
    {#if desk.table.mine.length > 0}
      {#if desk.deciding}
        <button
          class="button quiet small"
          data-hint
          aria-label={t('table.hint')}
          title={t('table.hint.about')}
          onclick={() => (desk.table.assisted ? desk.askForHint() : (asking = 'hint'))}
        >
          <Icon name="hint" /><span class="word">{t('table.hint')}</span>
        </button>
      {/if}
      {@render control('undo', () => live.undo())}
      {#if desk.table.reset.step !== null}
        {@render control('reset', () => live.reset())}
      {:else if desk.table.rewind.refusal !== 'needs_every_seat'}
        {@render control('rewind', () => (asking = 'rewind'))}
      {/if}
    {/if}
    {#if online}<online.Tools />{/if}
    <GameMenu table={desk.table}><SceneSettings /><Keys /></GameMenu>
  {/snippet}
</Bar>

{#if asking}
  <Dialog title={t(`table.${asking}.title`)} onclose={() => (asking = null)}>
    <p>{t(`table.${asking}.body`)}</p>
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
</style>
