<!-- @component The campaign's scenarios as places on the continent, joined in their order. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { inLanguage } from '../../art/words';
  import { t } from '../../i18n';
  import { xy } from '../../map/geometry';
  import Medal from '../../scenario/Medal.svelte';
  import type { Stage } from '../../scenario/progress';
  import Continent from './Continent.svelte';
  import { project, SHEET } from './geography';
  import { leg, spreadOut } from './places';

  interface Props {
    stages: Stage[];
    next?: Stage;
    chosen: Stage;
    onchoose: (stage: Stage) => void;
  }
  let { stages, next, chosen, onchoose }: Props = $props();

  let width = $state(0);

  /** In pixels, as a marker keeps its size on a small map. */
  const gap = $derived(width < 520 ? 41 : 56);
  const places = $derived(stages.map(({ briefing: { at } }) => project(at![0]!, at![1]!)));
  const markers = $derived(spreadOut(places, (gap * SHEET.width) / (width || SHEET.width)));
  const unwon = $derived(stages.filter((stage) => !stage.best).length / stages.length);

  function label({ briefing, number, best, open }: Stage): string {
    const state = best ? t(`medal.${best.medal}`) : t(open ? 'medal.none' : 'campaign.closed');
    return t('campaign.place', { number, name: inLanguage(briefing.name), state });
  }
</script>

<div class={['map on-paper', { small: width < 520 }]} bind:clientWidth={width}>
  <svg viewBox="0 0 {SHEET.width} {SHEET.height}" aria-hidden="true">
    <Continent darkness={Math.sqrt(unwon)} />
    {#each markers as marker, index (index)}
      {const before = $derived(markers[index - 1])}
      {#if before}
        <g class={{ travelled: stages[index]!.best || stages[index] === next }}>
          <path class="line rim" d={leg(before, marker)} />
          <path class="line" d={leg(before, marker)} />
        </g>
      {/if}
      <path class="pointer" d="M{xy(marker)}L{xy(places[index]!)}" />
      <circle cx={places[index]!.x} cy={places[index]!.y} r="4" />
    {/each}
  </svg>
  <ol aria-label={t('campaign.map')}>
    {#each stages as stage, index (stage.briefing.id)}
      {const { x, y } = $derived(markers[index]!)}
      <li style:left="{(100 * x) / SHEET.width}%" style:top="{(100 * y) / SHEET.height}%">
        <button
          type="button"
          class={{ next: stage === next, closed: !stage.open, won: stage.best }}
          data-place={stage.briefing.id}
          aria-label={label(stage)}
          aria-pressed={stage === chosen}
          aria-current={stage === next ? 'step' : undefined}
          title={label(stage)}
          onclick={() => onchoose(stage)}
        >
          {#if stage.best}<Medal medal={stage.best.medal} size="100%" decorative />{/if}
          <b>{stage.number}</b>
          {#if stage === next}<span class="flag"><Icon name="flag" size="100%" /></span>{/if}
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  .map {
    --marker: 42px;
    position: relative;
    isolation: isolate;
    border-radius: var(--radius-s);
    box-shadow: var(--shadow);
    user-select: none;
  }
  .small {
    --marker: 32px;
    --margin: 3px;
  }
  /* The sheet's border, and the brown edges of old paper. */
  .map::after {
    position: absolute;
    inset: 0;
    border: var(--margin, 9px) solid var(--paper);
    border-radius: inherit;
    box-shadow:
      inset 0 0 0 2px var(--ink),
      inset 0 0 70px rgb(90 55 15 / 30%);
    content: '';
    pointer-events: none;
  }
  svg {
    display: block;
    width: 100%;
  }
  .line,
  .pointer {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .line {
    stroke: var(--ink-soft);
    stroke-dasharray: 1 6;
    stroke-width: 2.4;
  }
  .rim {
    stroke: none;
  }
  .travelled .line {
    stroke: var(--danger);
    stroke-dasharray: none;
    stroke-width: 3;
  }
  .travelled .rim {
    stroke: var(--paper-light);
    stroke-width: 6;
  }
  circle {
    fill: var(--ink);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: absolute;
    z-index: 1;
    translate: -50% -50%;
  }
  li:has(.next) {
    z-index: 2;
  }
  button {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--marker);
    height: var(--marker);
    padding: 0;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--paper-light);
    box-shadow: var(--shadow);
    font-size: calc(var(--marker) * 0.46);
    line-height: 1;
    cursor: pointer;
    transition: scale var(--quick);
  }
  /* A finger may miss it a little. */
  button::before {
    position: absolute;
    inset: -6px;
    border-radius: 50%;
    content: '';
  }
  button:hover {
    scale: 1.1;
  }
  .closed {
    border: 1.5px dashed var(--ink-soft);
    background: var(--paper-dark);
    box-shadow: none;
    color: var(--ink-soft);
    font-size: calc(var(--marker) * 0.4);
  }
  .next {
    background: var(--brass-plate);
  }
  [aria-pressed='true']::before {
    border: 3px solid var(--danger);
    inset: -7px;
    box-shadow:
      0 0 0 1.5px var(--paper-light),
      inset 0 0 0 2px var(--paper-light);
  }
  .won {
    display: block;
    padding: 1px;
  }
  .won :global(svg) {
    position: absolute;
    inset: -4% 0 0;
    scale: 1.08;
  }
  .won b {
    position: absolute;
    right: -7px;
    bottom: -6px;
    min-width: 18px;
    padding: 3px 2px;
    border-radius: 9px;
    background: var(--ink);
    color: var(--paper-light);
    font-size: var(--text-xs);
  }
  .flag {
    position: absolute;
    bottom: 82%;
    left: 36%;
    display: flex;
    width: 80%;
    height: 80%;
    color: var(--danger);
    filter: drop-shadow(0 0 1px var(--paper-light)) drop-shadow(0 0 1px var(--paper-light));
    pointer-events: none;
  }
</style>
