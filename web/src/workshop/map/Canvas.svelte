<!-- @component The map being painted. A drag paints; so do the arrow keys and the space bar. -->
<script lang="ts">
  import GoodFace from '../../art/GoodFace.svelte';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import { ARROWS, bounds, centre, distance, grow, hexagon, step, xy } from '../../map/geometry';
  import { between, RADIUS, type Point } from '../../map/geometry';
  import Ground from '../../map/Ground.svelte';
  import TerrainHex from '../../map/TerrainHex.svelte';
  import type { HexView } from '../../map/types';
  import type { Cell } from './cells';

  interface Props {
    cells: Cell[];
    tokens: Record<string, number>;
    selected: string;
    faulty: string[];
    /** Whether a drag paints, rather than scrolls. */
    painting: boolean;
    /** `stroke` is the same for every hex of one drag. */
    ontouch: (name: string, stroke: object) => void;
  }
  let { cells, tokens, selected = $bindable(), faulty, painting, ontouch }: Props = $props();

  /** Past this many hexes, redrawing the coast after each stroke would be too slow. */
  const COAST_LIMIT = 300;
  const SETTLE_MS = 200;
  const NUMERALS = ['I', 'II', 'III'];
  const box = $derived(grow(bounds(cells), 16));
  let zoom = $state(1);
  let stroke = $state.raw<{ at: Point; done: string[] } | null>(null);
  let settled = $state.raw<HexView[]>([]);
  const grounded = $derived(new Map(settled.map((hex) => [hex.name, hex])));
  let svg: SVGSVGElement;

  $effect(() => {
    const land = cells.filter(({ terrain }) => terrain) as HexView[];
    if (stroke) return;
    const timer = setTimeout(() => (settled = land.length > COAST_LIMIT ? [] : land), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  function isGrounded({ name, terrain, level }: Cell): boolean {
    const hex = grounded.get(name);
    return hex ? hex.terrain === terrain && hex.level === level : !terrain && settled.length > 0;
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  }

  function touch(at: Point) {
    const cell = cells.find((each) => distance(centre(each), at) < RADIUS * 0.87);
    if (!cell || !stroke || stroke.done.includes(cell.name)) return;
    stroke.done.push(cell.name);
    selected = cell.name;
    ontouch(cell.name, stroke);
  }

  function onpointerdown(event: PointerEvent) {
    if (event.button) return;
    stroke = { at: pointOf(event), done: [] };
    svg.setPointerCapture(event.pointerId);
    touch(stroke.at);
  }

  /** A fast drag skips hexes between two events, so the line between them is painted. */
  function onpointermove(event: PointerEvent) {
    if (!stroke || !painting) return;
    const [from, to] = [stroke.at, pointOf(event)];
    const steps = Math.ceil(distance(from, to) / (RADIUS / 2));
    for (let share = 1; share <= steps; share++) touch(between(from, to, share / steps));
    stroke.at = to;
  }

  function onkeydown(event: KeyboardEvent) {
    const [arrow, from] = [ARROWS[event.key], cells.find(({ name }) => name === selected)];
    if (!from || !(arrow || event.key === ' ' || event.key === 'Enter')) return;
    event.preventDefault();
    if (arrow) selected = step(from, arrow, cells)?.name ?? selected;
    else ontouch(selected, {});
  }
</script>

{#snippet zoomer(icon: string, label: string, to: number)}
  <button
    type="button"
    class="button small square"
    aria-label={label}
    onclick={() => (zoom = Math.min(5, Math.max(1, to)))}
  >
    <Icon name={icon} size={14} />
  </button>
{/snippet}

<div class="frame" style:--shape={box.width / box.height}>
  <div class="window">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it is worked as a whole) -->
    <svg
      bind:this={svg}
      class={{ painting }}
      viewBox="{box.x} {box.y} {box.width} {box.height}"
      width="{zoom * 100}%"
      height="{zoom * 100}%"
      role="application"
      tabindex="0"
      aria-label={t('workshop.map.canvas')}
      {onpointerdown}
      {onpointermove}
      onlostpointercapture={() => (stroke = null)}
      {onkeydown}
    >
      <g aria-hidden="true">
        {#if settled.length}<Ground hexes={settled} />{/if}
        {#each cells as cell (cell.name)}
          {const { name, column, row, terrain, level, number, survey } = $derived(cell)}
          <!-- Every stroke makes each cell anew, but only a change of place needs a new texture. -->
          {const place = $derived({ column, row })}
          {const token = $derived(tokens[name.toLowerCase()])}
          <g transform="translate({xy(centre(place))})">
            {#if !isGrounded(cell)}
              {#if terrain}<TerrainHex {terrain} cell={place} {level} />{:else}<path
                  class="sea"
                  d={hexagon()}
                />{/if}
            {/if}
            <path class="grid" d={hexagon()} data-cell={name} />
            <text class="name" y="-28">{name}</text>
            {#if survey}<circle class="survey" r="27" cy="7" />{/if}
            {#if level}
              <rect class="level-{level}" x="-17" y="-11" width="34" height="36" rx="7" />
              <text class="level level-{level}" y="2">{NUMERALS[level - 1]}</text>
              <text class="number level-{level}" y="20">{number}</text>
            {/if}
            {#if token}
              <g transform="translate(32 0)"><GoodFace kind="vp" /></g>
              <text class="token" x="28" y="27">{token}</text>
            {/if}
          </g>
        {/each}
        {#each cells.filter(({ name }) => name === selected || faulty.includes(name)) as cell (cell.name)}
          <path class="ring rim" d={hexagon(centre(cell))} />
          <path
            class={['ring', { faulty: faulty.includes(cell.name) }]}
            d={hexagon(centre(cell))}
          />
        {/each}
      </g>
    </svg>
  </div>
  <div class="zoom">
    {@render zoomer('plus', t('map.zoom_in'), zoom * 1.5)}
    {@render zoomer('minus', t('map.zoom_out'), zoom / 1.5)}
  </div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 20rem;
    border: 2px solid var(--ink);
    background: #b4d2c7;
  }
  .window {
    position: absolute;
    inset: 0;
    overflow: auto;
  }
  svg {
    display: block;
    outline-offset: -3px;
    background: var(--sheet);
    cursor: pointer;
    user-select: none;
  }
  svg:not(:focus-visible) {
    outline: none;
  }
  .painting {
    cursor: crosshair;
    touch-action: pinch-zoom;
  }
  .sea {
    fill: #aacdc3;
  }
  .grid {
    fill: transparent;
    stroke: #33403a;
    stroke-opacity: 0.28;
  }
  text {
    fill: #382915;
    font: 13px var(--font-text);
    text-anchor: middle;
    pointer-events: none;
  }
  rect {
    fill: #d3bde0;
    stroke: var(--violet-dark);
    stroke-width: 1.5;
  }
  rect.level-2 {
    fill: #82589f;
  }
  rect.level-3 {
    fill: #42235d;
  }
  text:is(.level-2, .level-3) {
    fill: #fff;
  }
  .number,
  .token {
    font-size: 18px;
    font-weight: 700;
  }
  .level {
    font-size: 12px;
    letter-spacing: 1px;
  }
  .survey {
    fill: rgb(255 250 230 / 65%);
    stroke: #a8321e;
    stroke-dasharray: 7 4;
    stroke-width: 3.5;
  }
  .ring {
    fill: none;
    stroke: #ffd95e;
    stroke-linejoin: round;
    stroke-width: 4;
    pointer-events: none;
  }
  .rim {
    stroke: var(--ink);
    stroke-width: 7.5;
  }
  .faulty {
    fill: rgb(220 40 20 / 30%);
    stroke: #ff5a3c;
  }
  .zoom {
    position: absolute;
    right: 10px;
    bottom: 10px;
    display: flex;
    gap: 2px;
  }
  @media (max-width: 1150px) {
    .frame {
      flex: none;
      width: 100%;
      min-height: 0;
      max-height: max(58dvh, min(18rem, 80dvh));
      aspect-ratio: var(--shape);
      margin-bottom: var(--control-height);
    }
    .zoom {
      inset: calc(100% + 6px) -2px auto auto;
    }
  }
</style>
