<!-- @component The compass rose with directions 1 to 6: 200 across, about the origin. -->
<script lang="ts">
  import { towards, xy } from './geometry';

  /** A small rose needs larger numbers. */
  let { small, numbered = true }: { small: boolean; numbered?: boolean } = $props();

  const BEARINGS = [0, 60, 120, 180, 240, 300];
  const TICKS = Array.from({ length: 36 }, (_, index) => index * 10)
    .map((bearing) => `M${xy(towards(bearing, 74))}L${xy(towards(bearing, 80))}`)
    .join('');
</script>

<circle class="card" r="80" />
<circle class="line" r="74" />
<circle class="line" r="38" />
<path class="line" d={TICKS} />
{#each BEARINGS as bearing (bearing)}
  <path class="minor" d="M0 -50L7 -12H-7Z" transform="rotate({bearing + 30})" />
{/each}
{#each BEARINGS as bearing, index (bearing)}
  {const { x, y } = $derived(towards(bearing, small ? 72 : 80))}
  <g transform="rotate({bearing})">
    <path class="pale" d="M0 0L-11 -19L0 -66Z" />
    <path class={['dark', { north: index === 0 }]} d="M0 0L11 -19L0 -66Z" />
  </g>
  {#if numbered}<circle class="pale" cx={x} cy={y} r={small ? 28 : 15} />
    <text {x} y={y + (small ? 16 : 7.5)} font-size={small ? 48 : 22}>{index + 1}</text>{/if}
{/each}
<circle class="minor" r="6" />

<style>
  circle,
  path {
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 1.3;
  }
  .card {
    fill: rgb(243 233 208 / 65%);
    stroke-width: 2;
  }
  .line {
    fill: none;
    stroke-width: 0.9;
  }
  .minor {
    fill: var(--brass);
  }
  .pale {
    fill: var(--paper-light);
  }
  .dark {
    fill: var(--ink);
  }
  .north {
    fill: var(--danger);
  }
  text {
    fill: var(--ink);
    font-weight: 700;
    text-anchor: middle;
  }
</style>
