<!-- @component An Old One card's compass: the direction tried first, and which way round next. -->
<script lang="ts">
  import type { OldOneCardFace } from './text';

  let { face, size = 52 }: { face: OldOneCardFace; size?: number } = $props();
</script>

<svg viewBox="-30 -30 60 60" width={size} height={size} aria-hidden="true">
  <circle class="rim" r="22" />
  {#each [0, 60, 120, 180, 240, 300] as bearing (bearing)}
    <circle class="point" cy="-22" r="1.8" transform="rotate({bearing})" />
  {/each}
  <g transform="rotate({(face.compass - 1) * 60}) scale({face.turn === 'clockwise' ? 1 : -1} 1)">
    <path class="needle" d="M0 -29L7 -10H-7Z" />
    <path class="sweep" d="M9 -20A22 22 0 0 1 21.5 4" />
    <path class="head" d="M18 14L16 2L27 5Z" />
  </g>
  <circle class="hub" r="13" />
  <text y="6.5">{face.compass}</text>
</svg>

<style>
  svg {
    flex: none;
  }
  .rim {
    fill: none;
    stroke: var(--violet);
  }
  .point,
  .head {
    fill: var(--violet-light);
  }
  .needle,
  .hub {
    fill: var(--ichor);
  }
  .sweep {
    fill: none;
    stroke: var(--violet-light);
    stroke-linecap: round;
    stroke-width: 3;
  }
  text {
    fill: var(--violet-dark);
    font: 700 19px var(--font-text);
    text-anchor: middle;
  }
</style>
