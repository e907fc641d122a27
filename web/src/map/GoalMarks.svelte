<!-- @component The hexes that a scenario names. Their borders lie under the pieces, and their flags
  over them. -->
<script lang="ts">
  import { hexagon, locate, xy } from './geometry';

  let { hexes, layer }: { hexes: string[]; layer: 'border' | 'flag' } = $props();

  const BORDER = hexagon(undefined, 45);
  const POLE = 'M34 4V-44';
</script>

{#each hexes as hex (hex)}
  <g transform="translate({xy(locate(hex))})" data-goal-hex={layer === 'flag' ? hex : undefined}>
    {#if layer === 'border'}
      <path class="wash" d={BORDER} />
      <path class="border" d={BORDER} />
    {:else}
      <path class="pole rim" d={POLE} />
      <path class="pole" d={POLE} />
      <path class="flag" d="M34 -44H64L55 -34L64 -24H34Z" />
    {/if}
  </g>
{/each}

<style>
  path {
    stroke-linejoin: round;
  }
  .wash {
    fill: rgb(255 228 136 / 28%);
    stroke: var(--paper-light);
    stroke-width: 6;
  }
  .border {
    fill: none;
    stroke: var(--danger);
    stroke-dasharray: 7.5;
    stroke-width: 6;
  }
  .pole {
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-width: 3;
  }
  .rim {
    stroke: var(--paper-light);
    stroke-width: 6;
  }
  .flag {
    fill: #c22614;
    stroke: var(--paper-light);
    stroke-width: 2;
  }
</style>
