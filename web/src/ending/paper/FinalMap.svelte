<!-- @component The whole map as the game left it, as a still picture. -->
<script lang="ts">
  import type { Components, View } from '../../api';
  import { t } from '../../i18n';
  import { bounds, grow, locate } from '../../map/geometry';
  import Ground from '../../map/Ground.svelte';
  import Labels from '../../map/Labels.svelte';
  import { arrange, contents } from '../../map/layout';
  import Pieces from '../../map/Pieces.svelte';
  import Railway from '../../map/Railway.svelte';

  interface Props {
    view: View;
    components: Components;
    ringed?: string;
  }
  let { view, components, ringed }: Props = $props();

  const { hexes, old_ones: kinds } = $derived(components);
  const { x, y, width, height } = $derived(grow(bounds(hexes), 24));
  // Deposits are left out, as they would only crowd so small a picture.
  const pieces = $derived(arrange(contents({ ...view, resources: {}, vp_tokens: {} }, null)));
</script>

<svg viewBox="{x} {y} {width} {height}" role="img" aria-label={t('paper.map')}>
  <Ground {hexes} />
  <Labels {hexes} scale={1} named={[]} />
  {#each view.players as { port, tracks }, seat (seat)}
    <Railway {seat} {port} {tracks} planned={[]} pace={0} />
  {/each}
  <Pieces {pieces} {kinds} wakesNext={null} danger={{}} pace={0} />
  {#if ringed}
    {const at = $derived(locate(ringed))}
    <circle class="rim" cx={at.x} cy={at.y} r="54" />
    <circle cx={at.x} cy={at.y} r="54" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 30rem;
    border: 1px solid var(--ink);
    background: var(--sheet);
    user-select: none;
  }
  circle {
    fill: none;
    stroke: var(--danger);
    stroke-width: 6;
  }
  .rim {
    stroke: var(--paper-light);
    stroke-width: 11;
  }
</style>
