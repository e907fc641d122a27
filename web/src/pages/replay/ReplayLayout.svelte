<!-- @component A game at any of its moments: the map, the time track, the scores and the log. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { forkGame, type Components, type Moment, type Table } from '../../api';
  import { useColours } from '../../art/colours.svelte';
  import Icon from '../../art/Icon.svelte';
  import { usePack } from '../../art/pack.svelte';
  import type { Tally } from '../../ending/history';
  import { headline, medalHeadline } from '../../ending/verdict';
  import { t } from '../../i18n';
  import Log from '../../log/Log.svelte';
  import type { PickedMoment } from '../../log/moment';
  import Map from '../../map/Map.svelte';
  import TimeTrack from '../../map/TimeTrack.svelte';
  import { reference } from '../../reference/reference.svelte';
  import { namedHexes } from '../../scenario/marks';
  import SceneOverlay from '../../scene/SceneOverlay.svelte';
  import SceneSettings from '../../scene/SceneSettings.svelte';
  import Alert from '../../shell/Alert.svelte';
  import Bar from '../../shell/Bar.svelte';
  import GameMenu from '../../shell/GameMenu.svelte';
  import { href, noteInAddress } from '../../shell/router.svelte';
  import { seatName } from '../../shell/seatName';
  import { setupText } from '../../shell/setup';
  import { Task } from '../../shell/task.svelte';
  import { scenarioAddress } from '../../workshop/handing';
  import Controls from './Controls.svelte';
  import { Playback } from './playback.svelte';
  import ReplayScores from './ReplayScores.svelte';

  interface Props {
    table: Table;
    components: Components;
    history: Tally[];
    first: Moment;
  }
  let { table, components, history, first }: Props = $props();

  useColours(() => table.online?.seats);
  const forking = new Task();
  const playback = untrack(() => new Playback(table, components, history, first));
  const { scene } = playback;
  let picked = $state.raw<PickedMoment | null>(null);
  const { rules } = $derived(components);
  const { step } = $derived(playback.moment);
  const view = $derived(scene.view ?? playback.moment.view);
  const names = $derived(table.seats.map(seatName));
  const entries = $derived([...scene.past]);
  const shown = $derived(picked?.step === step ? picked : null);
  const canFork = $derived(table.over && !playback.moment.view.result);

  function onmoment(moment: PickedMoment) {
    picked = moment;
    playback.go(moment.step);
  }

  function fork() {
    playback.pause();
    if (canFork) void forking.start(() => forkGame(table.id, step));
  }

  // Safari refuses over 100 changes of address in 30 seconds, which a dragged slider would make.
  const ADDRESS_EVERY_MS = 350;
  let addressedAt = 0;
  let addressed = untrack(() => playback.step);
  $effect(() => {
    const wanted = playback.step;
    if (wanted === addressed) return;
    const note = () => {
      [addressed, addressedAt] = [wanted, Date.now()];
      noteInAddress({ step: String(wanted) });
    };
    const timer = setTimeout(note, Math.max(0, addressedAt + ADDRESS_EVERY_MS - Date.now()));
    return () => clearTimeout(timer);
  });

  usePack(() => components);
  onMount(() => {
    reference.use(components);
    return () => {
      playback.pause();
      scene.close();
      reference.use(null);
    };
  });
</script>

<div class="replay">
  <Bar compact>
    <h1>{t('pages.replay')}</h1>
    <small class="setup">{setupText(view, table)}</small>
    {#snippet tools()}
      <a class="button quiet small" href={href(`/game/${table.id}`)}>{t('pages.replay.to_game')}</a>
      <GameMenu {table} {step}><SceneSettings /></GameMenu>
    {/snippet}
  </Bar>
  <main>
    <div class="time">
      <TimeTrack
        time={view.time}
        end={rules.end}
        lit={rules.lit}
        oldOnesStart={rules.old_ones_start}
        {names}
      />
    </div>
    <div class="board">
      <Map
        hexes={components.hexes}
        board={view}
        {names}
        kinds={components.old_ones}
        goals={namedHexes(components)}
        spot={scene.playing ? scene.spot : shown?.hexes}
        follow={scene.playing ? scene.spot : (shown?.hexes ?? [])}
        pace={scene.pace}
      />
      <SceneOverlay {scene} {names} {components} />
    </div>
    <div class="side">
      <div class="panel playback">
        <Controls {playback} />
        <Alert error={playback.fetching.error ?? forking.error} />
        {#if view.result && table.scenario}
          <h2>{medalHeadline(view.result.medal, table.scenario.puzzle)}</h2>
        {:else if view.result}
          <h2>{headline(view.result.winners, names, rules.cooperative)}</h2>
        {:else}
          <button
            type="button"
            class="button"
            aria-disabled={!canFork}
            aria-describedby="fork-note"
            onclick={fork}
          >
            <Icon name="flag" />
            {t('pages.replay.fork')}
          </button>
          <small id="fork-note">
            {t(table.over ? 'pages.replay.fork.about' : 'shell.share.later')}
          </small>
          <a class="button small" href={href(scenarioAddress(table.id, step))}>
            <Icon name="plus" />
            {t('shell.make_scenario')}
          </a>
        {/if}
      </div>
      <div class="panel"><ReplayScores {view} {names} tally={history[playback.told]!} /></div>
      <div class="panel log">
        <!-- Not the game's own id, so that watching a replay doesn't mark the table's log as
          read. -->
        <Log {entries} {names} {components} gameId="replay" picked={shown?.index} {onmoment} />
      </div>
    </div>
  </main>
</div>

<style>
  .replay {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    min-height: 40rem;
  }
  h1 {
    padding-left: var(--space-3);
    border-left: 1px solid var(--line);
    font: 700 var(--text-m) var(--font-text);
    white-space: nowrap;
  }
  .setup {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  main {
    display: grid;
    flex: 1;
    grid-template: 'time side' auto 'board side' minmax(0, 1fr) / minmax(0, 1fr) 23rem;
    gap: var(--space-2) var(--space-3);
    min-height: 0;
    padding: var(--space-3);
  }
  .time {
    grid-area: time;
  }
  .board {
    position: relative;
    grid-area: board;
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--space-2);
    min-height: 0;
  }
  .panel {
    padding: var(--space-2);
  }
  .playback {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: var(--space-3);
  }
  .playback small,
  h2 {
    text-align: center;
    overflow-wrap: anywhere;
  }
  .playback small {
    font-size: var(--text-xs);
  }
  .log {
    flex: 1;
    min-height: 0;
  }
  @media (max-width: 860px) {
    .replay {
      height: auto;
    }
    main {
      grid-template: 'time' auto 'board' min(88vw, 58dvh) 'side' auto / minmax(0, 1fr);
      padding: 6px;
    }
    .setup {
      display: none;
    }
    .log {
      flex: none;
      height: 20rem;
    }
  }
  @media (height < 500px) and (orientation: landscape) {
    .replay {
      height: 100dvh;
      min-height: 0;
    }
    main {
      grid-template: 'time side' auto 'board side' minmax(0, 1fr) / minmax(0, 1fr) 21rem;
      gap: var(--space-1);
      padding: var(--space-1);
    }
    .side {
      overflow-y: auto;
    }
    .log {
      flex: none;
      height: 16rem;
    }
  }
</style>
