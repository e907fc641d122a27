<!-- @component The rank of the page's subject, or a scenario's medal, and everyone's score. -->
<script lang="ts">
  import SeatMark from '../../art/SeatMark.svelte';
  import { t } from '../../i18n';
  import Medal from '../../scenario/Medal.svelte';
  import type { Facts } from './facts';
  import { rankOf, RANKS } from './rank';

  let { facts }: { facts: Facts } = $props();

  const { result, names, subject, components } = $derived(facts);
  const { level, short } = $derived(rankOf(facts, subject));
  const together = $derived(components.rules.cooperative && names.length > 1);
  const sides = $derived(
    [
      { seat: null, name: t('ending.old_ones'), score: result.old_ones },
      ...result.scores.map((score, seat) => ({ seat, name: names[seat], score })),
    ].sort((a, b) => b.score - a.score),
  );
</script>

<div class="honours">
  {#if result.medal !== undefined}
    <div class="rank">
      <Medal medal={result.medal} size={56} decorative />
      <p class="title">{t(`medal.${result.medal ?? 'none'}`)}</p>
    </div>
  {:else}
    <div class="rank" data-rank={level}>
      <p class="whose">
        {together ? t('paper.rank.all') : t('paper.rank.whose', { name: names[subject] })}
      </p>
      <p class="title">{t(`paper.rank.${level}`)}</p>
      <p class="stars" role="img" aria-label={t('paper.rank.level', { level, of: RANKS })}>
        {#each { length: RANKS }, index (index)}
          <svg viewBox="-11 -11 22 22" class={{ earned: index < level }}>
            <path d="M0-10L2.6-3.5L9.5-3L4.2 1.4L5.9 8L0 4.4L-5.9 8L-4.2 1.4L-9.5-3L-2.6-3.5Z" />
          </svg>
        {/each}
      </p>
      {#if short}
        <p class="next">
          {t('paper.rank.next', { short, together, rank: t(`paper.rank.${level + 1}`) })}
        </p>
      {/if}
    </div>
  {/if}
  <div class="scores">
    {#each sides as { seat, name, score } (seat)}
      <p><SeatMark {seat} size={15} /><span>{name}</span><b>{score}</b></p>
    {/each}
  </div>
</div>

<style>
  .honours {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border: 4px double var(--ink);
  }
  .rank {
    text-align: center;
  }
  .whose,
  .next {
    font-size: var(--text-s);
    line-height: 1.15;
  }
  .title {
    color: var(--danger);
    font: 700 1.25rem / 1.15 var(--font-display);
  }
  .stars {
    display: flex;
    gap: 2px;
    justify-content: center;
    margin-block: 2px 4px;
  }
  .stars svg {
    width: 17px;
    height: 17px;
    fill: none;
    stroke: var(--ink-soft);
  }
  .stars .earned {
    fill: var(--brass);
    stroke: var(--ink);
  }
  .scores p {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-block: 1px;
    line-height: 1.15;
  }
  .scores p + p {
    border-top: 1px dotted var(--ink-soft);
  }
  .scores span {
    flex: 1;
  }
  b {
    flex: none;
    font-size: 1.25rem;
  }
</style>
