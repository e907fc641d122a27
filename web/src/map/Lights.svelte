<!-- @component The legal places. Their glow lies under the pieces, and their badges over them. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { hexagon, locate, xy } from './geometry';
  import type { Light } from './types';

  let { lit, layer }: { lit: Record<string, Light>; layer: 'glow' | 'badge' } = $props();

  const ICONS: Record<Light, string> = {
    place: 'port',
    rail: 'rail',
    mine: 'mine',
    farm: 'farm',
    attack: 'attack',
    pick: 'check',
  };
  const RING = hexagon(undefined, 47.5);
</script>

{#each Object.entries(lit) as [hex, light] (hex)}
  <g class={light} transform="translate({xy(locate(hex))})">
    {#if layer === 'glow'}
      <path class="glow" d={RING} />
      <path class="ring" d={RING} />
      {#if light === 'place'}<g class="site"><Icon name={ICONS[light]} size={30} x={0} /></g>{/if}
    {:else if light !== 'rail' && light !== 'place'}
      <g transform="translate(-38 0)">
        <circle r="10.5" />
        <Icon name={ICONS[light]} size={14} x={0} />
      </g>
    {/if}
  </g>
{/each}

<style>
  g {
    color: #fffdf4;
  }
  .place,
  .pick,
  .rail {
    --light: #14608f;
  }
  .site {
    color: #4f88aa;
  }
  .mine {
    --light: #8a5a00;
  }
  .farm {
    --light: #2a7030;
  }
  .attack {
    --light: #c22614;
  }
  path {
    stroke-linejoin: round;
  }
  .glow {
    fill: rgb(255 253 235 / 42%);
    stroke: #fffdf0;
    stroke-width: 6;
  }
  .ring {
    fill: none;
    stroke: var(--light);
    stroke-width: 3;
  }
  .rail .ring {
    stroke-dasharray: 3 4;
    stroke-width: 2;
  }
  .attack .ring {
    stroke-dasharray: 27.5 20;
    stroke-dashoffset: 13.75;
    stroke-width: 4.5;
  }
  circle {
    fill: var(--light);
    stroke: #fffdf0;
    stroke-width: 1.5;
  }
</style>
