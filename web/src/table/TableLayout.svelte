<!-- @component The table's layout: seats, map and decision side by side, or stacked on a phone. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Components, LiveGame } from '../api';
  import { challenges, starts } from '../daily/kept';
  import { t, worded } from '../i18n';
  import Log from '../log/Log.svelte';
  import { boardAt } from '../log/moment';
  import TimeTrack from '../map/TimeTrack.svelte';
  import { useOnline } from '../online/slots';
  import { reference } from '../reference/reference.svelte';
  import ActionBar from './ActionBar.svelte';
  import { callForAttention } from './attention.svelte';
  import Board from './Board.svelte';
  import Decision from './decision/Decision.svelte';
  import { TableUi, provideTableUi } from './ui.svelte';
  import { pressKey } from './keyboard';
  import { Tutor } from './tutorial/tutor.svelte';
  import LessonCard from './tutorial/LessonCard.svelte';
  import ArmyAndObjective from './seats/ArmyAndObjective.svelte';
  import GoodsAndScore from './seats/GoodsAndScore.svelte';
  import Seats from './seats/Seats.svelte';
  import RulesNotice from './RulesNotice.svelte';
  import ScenarioPart from './ScenarioPart.svelte';
  import TopBar from './TopBar.svelte';

  let { live, components }: { live: LiveGame; components: Components } = $props();

  const IN_PANEL = ['muster', 'buy', 'recruit', 'keep', 'swap', 'discard', 'take'];

  const ui = provideTableUi(untrack(() => new TableUi(live, components)));
  reference.use(ui.components);
  callForAttention(ui);
  onDestroy(() => {
    ui.scene.close();
    reference.use(null);
  });

  const online = useOnline();
  const rules = ui.components.rules;
  const tutor = ui.table.source === 'tutorial' ? new Tutor(ui) : null;
  // Most games have no margin to beat, and need not load what shows one.
  const mayHaveTarget =
    ui.table.seed_chosen &&
    ui.table.seats.length === 1 &&
    starts.value.length + challenges.value.length > 0;
  // On a phone, a decision that is made in its panel takes some of the map's room.
  const inPanel = $derived(
    !ui.scene.playing &&
      !tutor?.lesson &&
      IN_PANEL.includes((ui.step === 'turn' ? ui.action : ui.step) ?? ''),
  );
  const told = $derived(live.events.slice(0, ui.scene.shown));
  const ghost = $derived.by(() => {
    const [seat, cost] = [ui.table.to_move, ui.draft.plan?.cost];
    return seat !== null && cost?.time ? { seat, space: cost.lands } : null;
  });

  async function recall(moment: { index: number; hexes: string[]; text: string }) {
    const view = await boardAt(live.id, live.events, moment.index).catch(() => null);
    if (view) ui.pastMoment = { ...moment, view };
    else ui.notice = { code: 'offline', params: {} };
  }
</script>

<svelte:window onkeydown={(event) => pressKey(ui, event)} />

{#snippet log()}
  <Log
    mine={ui.table.mine}
    picked={ui.pastMoment?.index}
    entries={told}
    names={ui.names}
    {components}
    gameId={live.id}
    onmoment={recall}
  />
{/snippet}

<div
  class="room"
  data-version={ui.table.version}
  data-steps={ui.table.steps}
  data-chosen={ui.action}
  data-step={ui.step}
>
  <TopBar />
  <main class={{ 'in-panel': inPanel, combat: ui.combatInFront }}>
    <div class="time">
      <TimeTrack
        time={(ui.pastMoment?.view ?? ui.view).time}
        end={rules.end}
        lit={rules.lit}
        oldOnesStart={rules.old_ones_start}
        names={ui.names}
        pace={ui.scene.pace}
        {ghost}
      />
    </div>
    <div class="map">
      {#if tutor && !ui.combatInFront}<div class="lesson"><LessonCard {tutor} /></div>{/if}
      <div class="board"><Board lesson={tutor?.lesson} /></div>
    </div>
    <div class="rest">
      <div class="own">
        {#if ui.scenario}<div class="goal"><ScenarioPart part="GoalLine" /></div>{/if}
        <GoodsAndScore />
        {#if !ui.inCombat && ui.step !== 'muster'}<ArmyAndObjective />{/if}
      </div>
      <div class="actions"><ActionBar taught={tutor?.lesson?.action} /></div>
      <div class="side">
        {#if mayHaveTarget}
          {#await worded(import('../daily/ToBeat.svelte'), 'daily') then { default: ToBeat }}
            <ToBeat />
          {:catch}
            <!-- The game can be played without it. -->
          {/await}
        {/if}
        <RulesNotice table={ui.table} />
        {#if online}<online.Notices />{/if}
        <div class="decision">
          {#if tutor && ui.combatInFront}<LessonCard {tutor} inFlow />{/if}
          <Decision />
        </div>
        <section class="log panel" aria-label={t('table.log')}>
          {#if online}<online.Talk>{@render log()}</online.Talk>{:else}{@render log()}{/if}
        </section>
      </div>
      <div class="seats"><Seats /></div>
    </div>
  </main>
</div>
<ScenarioPart part="BriefingDialog" />

<style>
  .room {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
  main {
    position: relative;
    display: grid;
    grid-template:
      'time time time' auto
      'seats map side' minmax(0, 1fr)
      'seats actions side' auto
      / 244px minmax(0, 1fr) 348px;
    gap: var(--space-2);
    padding: var(--space-2);
  }
  .time {
    grid-area: time;
    min-width: 0;
  }
  .map {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: map;
  }
  .lesson {
    z-index: 1;
  }
  .board {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .rest {
    display: contents;
  }
  .own {
    display: none;
  }
  .actions {
    grid-area: actions;
  }
  .seats {
    grid-area: seats;
    overflow-y: auto;
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--space-2);
    min-height: 0;
  }
  .log {
    flex: 1 1 0;
    min-height: 84px;
    padding: var(--space-1);
    overflow: hidden;
  }
  .decision {
    display: contents;
  }
  .combat .decision {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  /* A combat covers the map, which keeps its size and so needs no redrawing. */
  .combat :is(.map, .actions) {
    visibility: hidden;
  }
  @media (width >= 1180px) {
    .combat .decision {
      position: absolute;
      inset: 0;
      grid-area: map / map / actions / map;
    }
  }

  /* Beside the map or under it, all but the map becomes one column that scrolls. */
  @media (width < 1180px) {
    main {
      grid-template: 'time time' auto 'map rest' minmax(0, 1fr) / minmax(0, 1fr) 348px;
    }
    .rest {
      display: flex;
      flex-direction: column;
      grid-area: rest;
      container: rest / inline-size;
      gap: var(--space-2);
      overflow-y: auto;
    }
    .own {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 3px;
    }
    @container rest (width >= 520px) {
      .own {
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-flow: column;
        grid-template-columns: 21.5rem;
        align-items: center;
      }
      .goal {
        order: 1;
      }
    }
    .side {
      display: contents;
    }
    .seats {
      flex: none;
      overflow: visible;
    }
    .log {
      flex: 0 0 320px;
      order: 1;
    }
    .combat .rest {
      grid-area: 1 / 1 / -1 / -1;
    }
    .combat .time {
      visibility: hidden;
    }
    .combat :is(.own, .actions, .log, .seats) {
      display: none;
    }
  }
  @media (width < 1180px) and (orientation: portrait) {
    main {
      grid-template: 'time' auto 'map' min(44dvh, 86vw) 'rest' minmax(0, 1fr) / minmax(0, 1fr);
      gap: var(--space-1);
      padding: var(--space-1);
    }
    .in-panel {
      grid-template-rows: auto clamp(140px, 100dvh - 620px, 44dvh) minmax(0, 1fr);
    }
    .rest {
      gap: var(--space-1);
    }
  }
  /* On a phone's side the time track stands over the map alone, and the decision has the height. */
  @media (width < 1180px) and (height < 500px) and (orientation: landscape) {
    main {
      grid-template: 'time rest' auto 'map rest' minmax(0, 1fr) / minmax(0, 1fr) min(330px, 52%);
      gap: var(--space-1);
      padding: var(--space-1);
    }
    .in-panel {
      grid-template-columns: minmax(0, 1fr) min(530px, 73%);
    }
    .rest {
      gap: var(--space-1);
    }
  }
</style>
