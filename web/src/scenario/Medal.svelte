<!-- @component A medal: bronze is a disc, silver a shield and gold a star. With none, its empty
  place. -->
<script lang="ts">
  import { t } from '../i18n';
  import { corners, towards, xy } from '../map/geometry';
  import type { MedalName } from './medals';

  interface Props {
    medal: MedalName | null | undefined;
    size?: number | string;
    /** Only its outline, for a medal that is not won. */
    outline?: boolean;
    /** Set this where the words beside it name it. */
    decorative?: boolean;
  }
  let { medal, size = '1.5em', outline = false, decorative = false }: Props = $props();

  function star(points: number, outer: number, inner: number): string {
    const tips = Array.from({ length: 2 * points }, (_, index) =>
      towards((180 * index) / points, index % 2 ? inner : outer),
    );
    return `M${tips.map(xy).join('L')}Z`;
  }

  const DISC = 'M0 -14a14 14 0 1 0 0 28a14 14 0 1 0 0 -28Z';
  const SHAPES = {
    bronze: { rim: DISC, emblem: `M${corners(undefined, 5).map(xy).join('L')}Z` },
    silver: {
      rim: 'M0 -15Q6 -11 14 -12V0Q14 11 0 17Q-14 11 -14 0V-12Q-6 -11 0 -15Z',
      emblem: star(4, 7.5, 2.6),
    },
    gold: { rim: star(8, 18, 12), emblem: star(5, 7.5, 3.2) },
  };
  const { rim, emblem } = $derived(SHAPES[medal ?? 'bronze']);
</script>

<svg
  class={medal}
  viewBox="-22 -25 44 44"
  width={size}
  height={size}
  data-medal={outline ? undefined : medal}
  role={decorative ? undefined : 'img'}
  aria-label={decorative ? undefined : t(`medal.${medal ?? 'none'}`)}
  aria-hidden={decorative || undefined}
>
  {#if medal && !outline}
    <path class="ribbon" d="M-12 -24H12L7 -8H-7Z" />
    <path class="stripe" d="M-3 -23.4H3L2 -8H-2Z" />
    <path class="rim" d={rim} />
    <path class="face" d={rim} transform="scale(0.74)" />
    <path class="emblem" d={emblem} />
  {:else}
    <path class="empty" d={rim} />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .bronze {
    --metal: #b06a35;
    --shine: #d99a63;
    --shade: #55290c;
    --ribbon: #275c35;
  }
  .silver {
    --metal: #aab4bd;
    --shine: #eef2f4;
    --shade: #3c4751;
    --ribbon: #173a70;
  }
  .gold {
    --metal: #e3ac22;
    --shine: #ffe488;
    --shade: #684705;
    --ribbon: #9c2a1c;
  }
  .ribbon {
    fill: var(--ribbon);
    stroke: var(--ink);
  }
  .stripe {
    fill: var(--paper-light);
  }
  .rim {
    fill: var(--metal);
    stroke: var(--shade);
    stroke-width: 1.4;
  }
  .face {
    fill: var(--shine);
    stroke: var(--shade);
    stroke-opacity: 0.45;
  }
  .emblem {
    fill: var(--shade);
  }
  .empty {
    fill: none;
    stroke: var(--text-soft);
    stroke-dasharray: 3.5 2.5;
    stroke-width: 1.6;
  }
</style>
