<!-- @component Dusk on the plain. The night closes in as sanity frays. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';

  /** `frayed` goes from 0, with all sanity left, to 1, when it has broken. */
  let { frayed, port }: { frayed: number; port: boolean } = $props();

  /** Where each tentacle stands along the top edge, its size, and its lean. */
  const TENTACLES = [
    [2, 46, 150],
    [22, 30, 195],
    [44, 38, 170],
    [66, 28, 200],
    [84, 50, 205],
  ] as const;
</script>

<div class="backdrop" style:--frayed={frayed} data-frayed={frayed.toFixed(2)}>
  <i class="moon"></i>
  <svg viewBox="0 0 800 300" preserveAspectRatio="none" aria-hidden="true">
    <path
      class="far"
      d="M0 118l46-4 22-30 84-3 20 32 96 9 60-8 34 6 70-3 24-40 18-6 92 2 26 44 60 5 30-22 52-2 20 20 46 2V300H0z"
    />
    <path class="near" d="M0 150q120-16 250-4t270 0 280-2V300H0z" />
    <path class="ruts" d="M40 196q160-12 300 0M420 220q170-14 340 2M120 262q230-16 470 0" />
  </svg>
  {#if port}<i class="sea"></i>{/if}
  <span class={['landmark', { port }]}>
    <Icon name={port ? 'steamer' : 'blight'} size="100%" />
  </span>
  <i class="night"></i>
  {#each TENTACLES as [left, size, lean] (left)}
    <span class="tentacle" style:left="{left}%" style:--size="{size}cqmin" style:--lean="{lean}deg">
      <Icon name="old_ones" size="100%" />
    </span>
  {/each}
</div>

<style>
  .backdrop,
  .backdrop > * {
    position: absolute;
  }
  .backdrop {
    inset: 0;
    background:
      linear-gradient(100deg, transparent 25%, rgb(58 18 87 / 88%) 78%),
      linear-gradient(#2b2140, #8a4a3a 26%, #e0a050 46%);
  }
  .moon {
    top: 9%;
    left: 46%;
    height: 17%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0 40px 8px rgb(243 233 208 / 35%);
    opacity: 0.75;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  .far {
    fill: rgb(44 20 38 / 62%);
  }
  .near {
    fill: #22131f;
  }
  .ruts {
    fill: none;
    stroke: rgb(224 160 80 / 10%);
    stroke-width: 2;
  }
  .landmark {
    display: flex;
    bottom: 50%;
    left: 37%;
    height: 17%;
    aspect-ratio: 1;
    color: #22131f;
  }
  .sea {
    inset: 42% 35% 44% 0;
    border-bottom-right-radius: 100%;
    background: repeating-linear-gradient(#a9754c 0 2px, #5d5560 2px 7px);
    mask-image: linear-gradient(90deg, #000 45%, transparent);
  }
  .landmark.port {
    bottom: 51%;
    left: 10%;
  }
  .night,
  .tentacle {
    transition:
      opacity var(--round) calc(var(--round) * 0.6),
      transform var(--round) calc(var(--round) * 0.6);
  }
  .night {
    inset: 0;
    background: radial-gradient(closest-corner, rgb(70 20 110 / 45%) 20%, #3d1160 70%, #12031f);
    opacity: calc(var(--frayed) * 0.9);
  }
  .tentacle {
    top: 0;
    display: flex;
    width: var(--size);
    height: var(--size);
    color: #150520;
    opacity: calc(var(--frayed) * 3);
    transform: translate(-20%, calc(var(--frayed) * 70% - 88%)) rotate(var(--lean));
  }
</style>
