<!-- @component The one place where the player decides. It shows the panel that the moment needs. -->
<script lang="ts">
  import { tick, type Component } from 'svelte';
  import Icon from '../../art/Icon.svelte';
  import { has, t } from '../../i18n';
  import { explain } from '../../shell/errors';
  import { useTableUi } from '../ui.svelte';
  import { refusalOf } from '../offers';
  import ScenarioPart from '../ScenarioPart.svelte';
  import Hint from '../coach/Hint.svelte';
  import Retrying from '../coach/Retrying.svelte';
  import Attack from './Attack.svelte';
  import Buy from './Buy.svelte';
  import Combat from './Combat.svelte';
  import Drawn from './Drawn.svelte';
  import Farm from './Farm.svelte';
  import Give from './Give.svelte';
  import Hex from './Hex.svelte';
  import Idle from './Idle.svelte';
  import Mine from './Mine.svelte';
  import Muster from './Muster.svelte';
  import Over from './Over.svelte';
  import PickHexes from './PickHexes.svelte';
  import Port from './Port.svelte';
  import Rail from './Rail.svelte';
  import Recruit from './Recruit.svelte';
  import Refresh from './Refresh.svelte';
  import CombatReport from './CombatReport.svelte';
  import Retrieve from './Retrieve.svelte';
  import Trade from './Trade.svelte';
  import Unavailable from './Unavailable.svelte';
  import Use from './Use.svelte';

  const ui = useTableUi();

  const PANELS: Record<string, Component> = {
    port: Port,
    rail: Rail,
    track: Rail,
    mine: Mine,
    farm: Farm,
    buy: Buy,
    attack: Attack,
    muster: Muster,
    fight: Combat,
    hit: Combat,
    recruit: Recruit,
    keep: Drawn,
    swap: Drawn,
    discard: Refresh,
    take: Refresh,
    trade: Trade,
    give: Give,
    retrieve: Retrieve,
    use: Use,
    scout: PickHexes,
    restore: PickHexes,
  };

  const Panel = $derived.by(() => {
    const { action, step, table } = ui;
    const prompt = ui.draft.asking?.prompt;
    if (ui.scene.playing) return ui.fighting ? Combat : ui.report ? null : Idle;
    if (ui.selected && ui.draft.picked.length === 0) return Hex;
    if (table.over) return ui.report ? null : Over;
    if (step === null || (step === 'turn' && !action)) return ui.report ? null : Idle;
    if (prompt?.step === 'give' && prompt.resource) return Trade;
    if (step !== 'turn') return PANELS[step];
    return refusalOf(table.guide, action!) ? Unavailable : PANELS[action!];
  });
  const notice = $derived(ui.notice ?? ui.live.error);

  let section: HTMLElement;

  // A panel that goes takes the focus with it, so the next one is given it.
  $effect.pre(() => {
    void [Panel, ui.table.version];
    const from = document.activeElement;
    if (!section?.closest('main')?.contains(from)) return;
    void tick().then(() => {
      const lost = !from?.getClientRects().length || from.matches(':disabled');
      if (lost) section?.focus({ preventScroll: true });
    });
  });
  $effect(() => {
    void [Panel, ui.report !== null];
    // Scrolling lays the page out, so it waits until the rest of this change has been made.
    const frame = requestAnimationFrame(() => section.closest('.rest')?.scrollTo({ top: 0 }));
    return () => cancelAnimationFrame(frame);
  });
</script>

<section
  bind:this={section}
  class={{ 'in-front': ui.combatInFront }}
  data-decision
  data-meaning={ui.table.steps}
  tabindex="-1"
  aria-label={t('table.decision')}
>
  {#if notice}
    <p class="notice" role="alert">
      <Icon name="warning" />
      {has(`table.notice.${notice.code}`) ? t(`table.notice.${notice.code}`) : explain(notice)}
    </p>
  {/if}
  <Retrying />
  {#if ui.scenario?.face.puzzle}<ScenarioPart part="PuzzleHelp" />{/if}
  {#if ui.advice}<Hint advice={ui.advice} />{/if}
  {#if ui.report && Panel !== Hex && !(ui.fighting && ui.scene.playing)}
    <CombatReport summary={ui.report} brief={Panel !== null} />
  {/if}
  {#if Panel}<Panel />{/if}
</section>

<style>
  section {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 0;
    outline: none;
  }
  section.in-front {
    flex: 1;
  }
  .notice {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--danger-wash);
    color: var(--danger);
    font-size: var(--text-s);
    font-weight: 700;
  }
  @media (width < 1180px) {
    section {
      flex: none;
    }
  }
</style>
