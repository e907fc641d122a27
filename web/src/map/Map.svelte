<!-- @component The board. It fills its container, and animates from each `board` to the next. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import { Camera } from './camera.svelte';
  import Darkness from './Darkness.svelte';
  import { bounds, grow, hexagon, locate, xy } from './geometry';
  import GoalMarks from './GoalMarks.svelte';
  import Ground from './Ground.svelte';
  import Headings from './Headings.svelte';
  import Labels from './Labels.svelte';
  import { arrange, contents } from './layout';
  import Lights from './Lights.svelte';
  import Margins from './Margins.svelte';
  import Pieces from './Pieces.svelte';
  import Railway from './Railway.svelte';
  import Targets from './Targets.svelte';
  import type { Board, PlannedPieces, Heading, HexView, Kinds, Light } from './types';

  interface Props {
    hexes: HexView[];
    board: Board;
    /** The players' names, by seat. */
    names?: string[];
    kinds?: Kinds;
    /** The hexes that a scenario's conditions name. */
    goals?: string[];
    /** The legal places. */
    lit?: Record<string, Light>;
    selected?: string | null;
    /** Hexes to call attention to. */
    spot?: string[];
    /** The hexes that a small map keeps in sight, at a readable size. With none it stays put. */
    follow?: string[];
    offeredTracks?: string[];
    planned?: PlannedPieces | null;
    headings?: Heading[];
    /** A tile's id. */
    wakesNext?: number | null;
    /** The chance, from 0 to 1, that the Old Ones reach a farm or port. */
    danger?: Record<string, number>;
    /** Milliseconds for each animation. */
    pace?: number;
    onhex?: (name: string) => void;
    ontrack?: (name: string) => void;
    onhover?: (name: string | null) => void;
  }
  let {
    hexes: givenHexes,
    board,
    names = [],
    kinds = {},
    goals = [],
    lit = {},
    selected = null,
    spot = [],
    follow,
    offeredTracks = [],
    planned = null,
    headings = [],
    wakesNext = null,
    danger = {},
    pace: givenPace = 400,
    onhex,
    ontrack,
    onhover,
  }: Props = $props();

  const ZOOM_STEP = 1.6;
  const camera = new Camera();
  let svg: SVGSVGElement;
  let width = $state(0);
  let height = $state(0);
  /** The player has asked for the whole map, and keeps it until they zoom in again. */
  let overview = $state(false);

  // Compared as JSON, so that an equal copy of the hexes doesn't redraw the ground.
  const printed = $derived(JSON.stringify(givenHexes));
  const hexes: HexView[] = $derived(JSON.parse(printed));
  const pace = $derived(prefersReducedMotion.current ? 0 : givenPace);
  const pieces = $derived(contents(board, planned));
  const transform = $derived.by(() => {
    const { x, y, k } = camera.transform;
    return `translate(${x}px, ${y}px) scale(${k})`;
  });
  // As text, so that an equal list doesn't undo the player's own panning.
  const followed = $derived([...new Set(follow)].sort().join());
  const canFollow = $derived(follow !== undefined && camera.isSmall);
  const framing = $derived(canFollow && overview && camera.isWidest ? 'follow' : 'fit');
  const named = $derived([...Object.keys(lit), ...goals, ...spot, ...(follow ?? [])]);
  const firstSpot = $derived(spot[0]);

  onMount(() => camera.attach(svg));
  $effect(() => {
    const extent = bounds(hexes);
    if (width > 0 && height > 0) untrack(() => camera.resize(extent, width, height));
  });
  $effect(() => {
    if (firstSpot && !canFollow) untrack(() => camera.reveal(locate(firstSpot)));
  });
  $effect(() => {
    void [followed, camera.whole];
    if (canFollow) untrack(() => framing === 'fit' && followAction());
  });

  function followAction() {
    overview = false;
    const area = hexes.filter(({ name }) => follow?.includes(name));
    if (area.length > 0) camera.follow(grow(bounds(area), 6), grow(bounds(hexes), 12));
  }

  function showAll() {
    camera.fit();
    overview = true;
  }
</script>

{#snippet control(icon: string, label: string, spent: boolean, onclick: () => void)}
  <button
    type="button"
    data-zoom={icon}
    aria-label={label}
    title={label}
    aria-disabled={spent}
    {onclick}
  >
    <Icon name={icon} size={16} />
  </button>
{/snippet}

<div
  class={['map on-paper', { gliding: camera.followed }]}
  style:--pace="{pace}ms"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <svg class="picture" aria-hidden="true">
    <g class="sheet" style:transform>
      <Ground {hexes} />
      {#if camera.whole.width}<Margins {hexes} whole={camera.whole} boardId={board.board} />{/if}
    </g>
  </svg>
  <Darkness {board} {transform} {pace} />
  <svg class="play" bind:this={svg} role="group" aria-label={t('map.label')}>
    <g class="sheet" style:transform>
      <g class="picture" aria-hidden="true">
        <GoalMarks hexes={goals} layer="border" />
        <Lights {lit} layer="glow" />
        {#if selected}
          <path class="selected rim" d={hexagon(locate(selected))} />
          <path class="selected" d={hexagon(locate(selected))} />
        {/if}
        <Labels {hexes} scale={camera.transform.k} {named} />
        {#each board.players as { port, tracks }, seat (seat)}
          {const plannedTracks = $derived((planned?.seat === seat && planned.tracks) || [])}
          <Railway {seat} {port} {tracks} planned={plannedTracks} {pace} />
        {/each}
        <Headings {headings} tiles={board.old_ones} />
        <Pieces pieces={arrange(pieces)} {kinds} {wakesNext} {danger} {pace} />
        <GoalMarks hexes={goals} layer="flag" />
        <Lights {lit} layer="badge" />
        {#each new Set(spot) as hex (hex)}
          <g transform="translate({xy(locate(hex))})" data-spot={hex}>
            <g class="spot"><circle class="rim" r="52" /><circle r="52" /></g>
          </g>
        {/each}
      </g>
      <Targets
        {hexes}
        shown={{ board, pieces, names, kinds, lit, danger, wakesNext }}
        {selected}
        {offeredTracks}
        {onhex}
        {ontrack}
        {onhover}
        onreach={(at) => camera.reveal(at)}
      />
    </g>
  </svg>
  <div class="controls">
    {@render control('plus', t('map.zoom_in'), camera.isClosest, () => camera.zoomBy(ZOOM_STEP))}
    {@render control('minus', t('map.zoom_out'), camera.isWidest, () =>
      camera.zoomBy(1 / ZOOM_STEP),
    )}
    {@render control(framing, t(`map.${framing}`), false, () =>
      framing === 'fit' ? showAll() : followAction(),
    )}
  </div>
</div>

<style>
  .map {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: clip;
    isolation: isolate;
    container-type: inline-size;
    border-radius: var(--radius-s);
    background: var(--sheet);
    box-shadow: var(--shadow);
    user-select: none;
  }
  /* The map's border, and the brown edges of old paper. */
  .map::after {
    position: absolute;
    inset: 0;
    border: var(--margin, 7px) solid var(--paper);
    outline: 1px solid var(--ink);
    outline-offset: calc(3px - var(--margin, 7px) * 2);
    box-shadow:
      inset 0 0 0 2px var(--ink),
      inset 0 0 60px rgb(90 55 15 / 28%);
    content: '';
    pointer-events: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: grab;
    touch-action: none;
    text-rendering: geometricPrecision;
  }
  .gliding :global(.sheet) {
    transition: transform min(var(--pace), 350ms) ease-in-out;
  }
  .picture {
    pointer-events: none;
  }
  /* On a layer of their own, pieces move without the ground under them being redrawn.
     The zoom is applied inside that layer, which would otherwise be resampled and blur. */
  .play {
    will-change: opacity;
  }
  .selected {
    fill: none;
    stroke: #ffd95e;
    stroke-linejoin: round;
    stroke-width: 4;
  }
  .selected.rim {
    fill: rgb(255 240 170 / 35%);
    stroke: var(--ink);
    stroke-width: 7.5;
  }
  .spot {
    fill: none;
    stroke: #fff6cf;
    stroke-width: 4;
    animation: close-in 450ms ease-out;
  }
  .spot .rim {
    stroke: #a8321e;
    stroke-width: 9;
  }
  .controls {
    position: absolute;
    right: 18px;
    bottom: 18px;
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: 1px;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-s);
    background: var(--brass-dark);
    box-shadow: var(--shadow-s);
  }
  button {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    padding: 0;
    border: 0;
    background: var(--brass-plate);
    cursor: pointer;
  }
  button:hover {
    background: var(--brass-light);
  }
  button[aria-disabled='true'] {
    color: rgb(42 33 24 / 40%);
    cursor: default;
  }
  @container (max-width: 520px) {
    .map::after {
      --margin: 2px;
      outline: none;
      box-shadow: inset 0 0 0 1px var(--ink);
    }
    .controls {
      right: 4px;
      bottom: 4px;
      flex-direction: row;
    }
    button {
      width: 28px;
      height: 28px;
    }
  }
  @keyframes close-in {
    from {
      opacity: 0;
      transform: scale(1.8);
    }
  }
</style>
