<!-- @component An Old One on the map, with its wounds: 100 wide, about the origin. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { seatColour } from '../art/seats';
  import TileFace from '../art/TileFace.svelte';
  import { totalDamage } from './layout';
  import { turnAway, turnUp } from './motion';
  import type { Kinds, TileView } from './types';

  interface Props {
    tile: TileView;
    kinds: Kinds;
    wakesNext: boolean;
    pace: number;
  }
  let { tile, kinds, wakesNext, pace }: Props = $props();

  const BAR = 76;

  const shield = $derived(tile.kind === null ? undefined : kinds[tile.kind]?.shield);
  const damage = $derived(totalDamage(tile));
  const lethal = $derived(tile.kind === null ? undefined : kinds[tile.kind]?.lethal);
  const tally = $derived(lethal === undefined ? `${damage}` : `${damage}/${lethal}`);
  const tallyWidth = $derived(10 + 16 * tally.length);
  const wounds = $derived.by(() => {
    const point = BAR / Math.max(damage, lethal ?? 1);
    let x = -BAR / 2;
    return Object.entries(tile.damage).map(([seat, amount]) => {
      x += amount * point;
      return { seat: Number(seat), x: x - amount * point, width: amount * point };
    });
  });
</script>

{#if wakesNext}<rect class="stirring" x="-57" y="-57" width="114" height="116" rx="24" />{/if}
{#key tile.face_up}
  <g in:turnUp={pace} out:turnAway={pace}>
    <TileFace kind={tile.kind} level={tile.level} />
  </g>
{/key}
{#if !tile.face_up && tile.kind !== null}
  <!-- Once the game is over, a tile that never woke shows what it was. -->
  <circle class="badge" cx="-36" cy="-38" r="17" />
  <path class="lid" d="M-47 -42q11 10 22 0m-18 4l-3 6m10 -5v7m7 -8l3 6" />
{/if}
{#if wakesNext}
  <circle class="badge" cx="42" cy="-42" r="19" />
  <g class="eye"><Icon name="eye" size={29} x={42} y={-42} /></g>
{/if}
{#if damage > 0}
  <rect class="gauge" x={-BAR / 2 - 2} y="-57" width={BAR + 4} height="15" rx="4" />
  {#each wounds as { seat, x, width } (seat)}
    <rect {x} y="-54.5" {width} height="10" style:fill={seatColour(seat)} />
  {/each}
  <rect class="hurt" x={56 - tallyWidth} y="22" width={tallyWidth} height="35" rx="10" />
  <text class="wounded" x={56 - tallyWidth / 2} y="50">{tally}</text>
{:else if tile.face_up && shield !== undefined}
  <path class="shield" d="M16 20H56V41Q56 55 36 63Q16 55 16 41Z" />
  <text x="36" y="50">{shield}</text>
{/if}

<style>
  .stirring {
    fill: rgb(213 240 122 / 70%);
    stroke: var(--violet);
    stroke-dasharray: 9 7;
    stroke-width: 4;
  }
  .badge {
    fill: var(--violet-dark);
    stroke: var(--ichor);
    stroke-width: 2.5;
  }
  .eye {
    color: var(--ichor);
  }
  .lid {
    fill: none;
    stroke: var(--ichor);
    stroke-linecap: round;
    stroke-width: 3;
  }
  .gauge,
  .shield {
    fill: var(--paper-light);
    stroke: var(--violet-dark);
    stroke-width: 3;
  }
  .hurt {
    fill: var(--danger);
    stroke: var(--paper-light);
    stroke-width: 3;
  }
  text {
    fill: var(--ink);
    font: 700 31px var(--font-text);
    text-anchor: middle;
  }
  .wounded {
    fill: #fff;
  }
</style>
