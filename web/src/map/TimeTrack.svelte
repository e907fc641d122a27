<!-- @component The time track, as a brass ruler. Where it is narrow it follows the discs. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import SeatMark from '../art/SeatMark.svelte';
  import { list, t } from '../i18n';
  import { span, stacks } from './ruler';
  import type { DiscView } from './types';

  interface Props {
    time: DiscView[];
    end: number;
    /** The spaces that bring a revelation. */
    lit: number[];
    oldOnesStart: number;
    names: string[];
    /** Where a disc would land. */
    ghost?: { seat: number; space: number } | null;
    pace?: number;
  }
  let {
    time: allDiscs,
    end,
    lit: allLit,
    oldOnesStart,
    names,
    ghost = null,
    pace = 400,
  }: Props = $props();

  /** The pixels of the ruler's height that its numbers and one disc take. */
  const FILLED = 35;

  let width = $state(0);
  let depth = $state(0);

  // In a short scenario the Old Ones may start past a lamp, or never get a turn.
  const oldOnesAt = $derived(allDiscs.find((disc) => disc.seat === null)?.space ?? oldOnesStart);
  const began = $derived(Math.min(oldOnesStart, oldOnesAt));
  const time = $derived(allDiscs.filter((disc) => disc.seat !== null || began < end));
  const lit = $derived(allLit.filter((space) => space > began));
  const occupied = $derived([...time, ...(ghost ? [ghost] : [])].map((disc) => disc.space));
  const { first, count } = $derived(span(occupied, end, width));
  const spaces = $derived(Array.from({ length: Math.max(end, ...occupied) }, (_, n) => n + 1));
  const pitch = $derived(width / count);
  // A disc that is out of sight waits at the ruler's edge, with its space written beside it.
  const last = $derived(first + count - 1);
  const discs = $derived(
    stacks(time.map((disc) => ({ ...disc, space: Math.min(disc.space, last) })))
      .map((disc, index) => ({ ...disc, actual: time[index]!.space }))
      .sort((a, b) => (a.seat ?? -1) - (b.seat ?? -1)),
  );
  const furthest = $derived(Math.max(...time.map((disc) => disc.space)));

  const nameOf = (seat: number | null) => (seat === null ? t('map.time.old_ones') : names[seat]);
  const place = ({ seat, space }: DiscView) => t('map.time.disc', { name: nameOf(seat), space });
  const middle = (space: number) => (space - first + 0.5) * pitch;
  const rise = (height: number, of: number) =>
    height * Math.min(10, (depth - FILLED) / Math.max(1, of - 1));

  const label = $derived(
    [
      t('map.time.label', { end }),
      list(time.map(place)),
      ...(ghost ? [t('map.time.ghost', { name: nameOf(ghost.seat), space: ghost.space })] : []),
    ].reduce((first, second) => t('map.sentences', { first, second })),
  );

  function hint(space: number): string | undefined {
    if (lit.includes(space)) return t('map.time.revelation', { space });
    if (space === oldOnesStart) return t('map.time.waking', { space });
    return space === end ? t('map.time.end', { space }) : undefined;
  }
</script>

<div class="ruler" role="img" aria-label={label} style:--pace="{pace}ms">
  <div class="window" bind:clientWidth={width} bind:clientHeight={depth}>
    {#if width}
      <div class="scale" style:translate="{(1 - first) * pitch}px">
        {#each spaces as space (space)}
          <div
            class={[
              'space',
              {
                waking: space >= oldOnesStart,
                fifth: space % 5 === 0 || space === end,
                over: space >= end,
                past: space <= oldOnesAt,
              },
            ]}
            style:width="{pitch}px"
            title={hint(space)}
          >
            {#if space === end}
              <Icon name="flag" size={15} />
            {:else if lit.includes(space)}
              <span class="lamp"><Icon name="eye" size={11} /></span>
            {/if}
            <span class="number">{space}</span>
          </div>
        {/each}
      </div>
      {#if furthest > last}<span class="further">…{furthest}</span>{/if}
      {#each discs as { seat, space, actual, height, of } (seat)}
        <div
          class="disc"
          data-disc={seat ?? 'old_ones'}
          title={place({ seat, space: actual })}
          style:z-index={height + 1}
          style:translate="{middle(space)}px {-rise(height, of)}px"
        >
          <SeatMark {seat} size={seat === null ? 24 : 21} />
        </div>
      {/each}
      {#if ghost}
        {const taken = $derived(time.some((disc) => disc.space === ghost.space))}
        <div
          class="disc ghost"
          style:translate="{middle(Math.min(ghost.space, last))}px {taken
            ? FILLED + 2 - depth
            : 0}px"
        >
          <SeatMark seat={ghost.seat} size={14} />
        </div>
      {/if}
    {/if}
  </div>
</div>

<style>
  .ruler {
    height: 56px;
    padding: 0 8px;
    overflow: clip;
    isolation: isolate;
    contain: inline-size;
    width: 100%;
    border: 1px solid #4d380e;
    border-radius: var(--radius-s);
    background: linear-gradient(#f3dfa0, #d9b663 30%, #cba650 70%, #dcbb6b);
    box-shadow:
      inset 0 1px 0 #fff3c9,
      inset 0 -1px 0 #8f6d25,
      var(--shadow);
    color: #2f2208;
    user-select: none;
  }
  .window {
    position: relative;
    height: 100%;
  }
  .scale {
    display: flex;
    height: 100%;
    transition: translate var(--pace) ease-in-out;
  }
  .space {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
    align-items: center;
    justify-content: flex-end;
    padding-bottom: 1px;
  }
  .space::before {
    position: absolute;
    top: 0;
    height: 6px;
    border-left: 1px solid #5c4312;
    content: '';
  }
  .fifth::before {
    height: 12px;
  }
  .number {
    width: 100%;
    font-size: 10.5px;
    line-height: 15px;
    text-align: center;
  }
  .fifth .number {
    font-size: 12px;
    font-weight: 700;
  }
  .waking .number {
    background: var(--violet-dark);
    color: #f1e2fb;
  }
  .over .number {
    background: var(--ink);
    color: var(--brass-light);
  }
  .lamp {
    display: grid;
    place-items: center;
    width: 15px;
    height: 15px;
    border-radius: 50%;
    background: var(--violet);
    box-shadow: 0 0 0 1px #fbf0c4;
    color: var(--ichor);
  }
  .past .lamp {
    opacity: 0.3;
  }
  .further {
    position: absolute;
    right: -8px;
    bottom: 1px;
    padding: 0 5px 0 2px;
    background: var(--violet-dark);
    color: #f1e2fb;
    font: 700 12px / 15px var(--font-text);
  }
  .disc {
    position: absolute;
    bottom: 13px;
    left: -12px;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    transition: translate var(--pace) ease-in-out;
  }
  .ghost {
    border: 1.5px dashed var(--ink);
    background: rgb(255 253 240 / 65%);
    transition-duration: var(--quick);
  }
  @media (width < 700px) or (height < 500px) {
    .ruler {
      height: 46px;
    }
  }
</style>
