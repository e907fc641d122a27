<!-- @component One player's track. It is built up in layers, so that junctions merge. -->
<script lang="ts">
  import { draw, fade } from 'svelte/transition';
  import { seatColour, seatInk, seatShape } from '../art/seats';
  import { xy } from './geometry';
  import { railway } from './railway';

  interface Props {
    seat: number;
    port: string | null;
    tracks: string[];
    planned: string[];
    pace: number;
  }
  let { seat, port, tracks, planned, pace }: Props = $props();

  const stretches = $derived(railway([...new Set([...tracks, ...planned])], port));
  const laid = $derived(stretches.filter(({ name }) => tracks.includes(name)));
  const pencilled = $derived(stretches.filter(({ name }) => !tracks.includes(name)));
</script>

<g style:color={seatColour(seat)} style:--on-seat={seatInk(seat)}>
  {#each ['halo', 'pencil'] as layer (layer)}
    {#each pencilled as { name, path } (name)}
      <path class={layer} d={path} data-planned={layer === 'pencil' ? name : undefined} />
    {/each}
  {/each}
  {#each laid as { name, path } (name)}
    <path class="ballast" d={path} in:draw={{ duration: pace }} />
  {/each}
  {#each laid as { name, path } (name)}
    <path class="sleepers" d={path} in:fade={{ duration: pace }} />
  {/each}
  {#each ['rails', 'livery'] as layer (layer)}
    {#each laid as { name, path } (name)}
      <path class={layer} d={path} in:draw={{ duration: pace }} />
    {/each}
  {/each}
  {#each laid as { name, middle, buffers } (name)}
    <g in:fade={{ duration: pace }} data-laid={name}>
      {#each buffers as { x, y }, index (index)}<circle cx={x} cy={y} r="5.5" />{/each}
      <path class="mark" d={seatShape(seat)} transform="translate({xy(middle)}) scale(0.6)" />
    </g>
  {/each}
</g>

<style>
  path {
    fill: none;
  }
  .ballast {
    stroke: #f7efd9;
    stroke-opacity: 0.45;
    stroke-width: 17;
  }
  .sleepers {
    stroke: #46301c;
    stroke-dasharray: 2.2 4.2;
    stroke-width: 16;
  }
  .rails {
    stroke: #1d1711;
    stroke-width: 8;
  }
  .livery {
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 5;
  }
  circle {
    fill: var(--paper-light);
    stroke: #1d1711;
    stroke-width: 2.5;
  }
  .mark {
    fill: currentColor;
    stroke: var(--on-seat);
    stroke-linejoin: round;
    stroke-width: 4;
    paint-order: stroke;
  }
  .halo {
    stroke: #fffdf4;
    stroke-linecap: round;
    stroke-width: 15;
  }
  .pencil {
    stroke: color-mix(in srgb, currentColor 80%, black);
    stroke-dasharray: 3.5 3;
    stroke-width: 10;
  }
</style>
