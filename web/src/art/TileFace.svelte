<!-- @component One side of an Old One tile, for use within an SVG: 100 wide, about the origin. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  /** `kind` is null for the back. */
  let { kind, level }: { kind: string | null; level: number } = $props();

  const NUMERALS = ['I', 'II', 'III'];
</script>

<g class={[`level-${level}`, { up: kind !== null }]}>
  <rect class="edge" x="-48" y="-44" width="96" height="96" rx="17" />
  <rect class="face" x="-48" y="-49" width="96" height="94" rx="17" />
  <rect class="rule" x="-41" y="-42" width="82" height="80" rx="11" />
  {#if kind !== null}
    <Icon name={kind} group="old_one" size={72} y={-2} />
  {:else}
    <path class="lid" d="M-24 -29Q0 -9 24 -29M-17 -24l-5 7M-6 -20l-2 8M6 -20l2 8M17 -24l5 7" />
    <text y="29">{NUMERALS[level - 1] ?? level}</text>
  {/if}
</g>

<style>
  g {
    --face: #b79cc9;
    color: var(--violet-dark);
  }
  .level-2 {
    --face: #82589f;
    color: #f8efff;
  }
  .level-3 {
    --face: #553272;
    color: #f8efff;
  }
  .up {
    --face: #240c38;
    color: var(--ichor);
  }
  .edge {
    fill: #1d0b2b;
  }
  .face {
    fill: var(--face);
    stroke: #1d0b2b;
    stroke-width: 2.5;
  }
  .rule {
    fill: none;
    stroke: currentColor;
    stroke-opacity: 0.3;
    stroke-width: 2;
  }
  .up .face {
    stroke: #a94fe8;
    stroke-width: 6;
  }
  .up .rule {
    stroke: none;
  }
  .lid {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 4;
  }
  text {
    fill: currentColor;
    font: 700 46px var(--font-text);
    letter-spacing: 2px;
    text-anchor: middle;
  }
</style>
