<!-- @component A feat's badge: a hex of brass once it is earned, and only its outline before. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { FEAT_ICONS, type FeatId } from './feats';

  let { id, earned, size = 64 }: { id: FeatId; earned: boolean; size?: number } = $props();

  const HEX = 'M-30 0-15-26H15L30 0 15 26H-15Z';
  const FORGONE: FeatId[] = ['no_farm', 'no_attack'];
  const AGAINST_OLD_ONES: FeatId[] = ['cthulhu', 'temples', 'insane'];
</script>

<svg
  viewBox="-32 -28 64 56"
  width={size}
  height={(size * 56) / 64}
  class={{ earned, violet: AGAINST_OLD_ONES.includes(id) }}
  aria-hidden="true"
>
  <path class="plate" d={HEX} />
  <path class="field" d={HEX} transform="scale(0.83)" />
  <Icon name={FEAT_ICONS[id]} size={31} x={0} y={0} />
  {#if FORGONE.includes(id)}
    <path class="gap" d="M-17 10 17-10" />
    <path class="bar" d="M-17 10 17-10" />
  {/if}
</svg>

<style>
  svg {
    --field: var(--paper);
    flex: none;
    color: #7d6c50;
  }
  .earned {
    --field: var(--baize-light);
    color: var(--brass-light);
    filter: drop-shadow(0 1px 1px rgb(0 0 0 / 45%));
  }
  .earned.violet {
    --field: var(--violet-dark);
    color: var(--ichor);
  }
  .plate {
    fill: var(--paper);
    stroke: var(--paper-edge);
    stroke-dasharray: 4 2;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
  .earned .plate {
    fill: var(--brass);
    stroke: var(--brass-dark);
    stroke-dasharray: none;
  }
  .field {
    fill: var(--field);
  }
  .earned .field {
    stroke: var(--brass-light);
  }
  .gap {
    stroke: var(--field);
    stroke-width: 6;
  }
  .bar {
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2.5;
  }
</style>
