<!-- @component Where every point came from. -->
<script lang="ts">
  import type { ResultView } from '../api';
  import Icon from '../art/Icon.svelte';
  import type { IconGroup } from '../art/outlines';
  import SeatMark from '../art/SeatMark.svelte';
  import { t } from '../i18n';

  interface Props {
    result: ResultView;
    names: string[];
    /** If so, a missed objective is shown too. Other noughts are left out. */
    hadObjective: boolean;
  }
  let { result, names, hadObjective }: Props = $props();

  const worthShowing = ([part, points]: [string, number]) =>
    points > 0 || (part === 'objective' && hadObjective);

  const ICONS: Record<string, [name: string, group?: IconGroup]> = {
    farms: ['farm', 'action'],
    phosphate: ['phosphate', 'resource'],
    trophies: ['trophy'],
    vp_tokens: ['vp', 'resource'],
    personalities: ['person'],
    objective: ['flag'],
    face_up: ['old_ones'],
    face_down: ['help'],
    blighted_farms: ['blight'],
  };

  /** Nobody does so in a scenario. */
  function wonOnPoints(seat: number | null): boolean {
    if (result.medal !== undefined) return false;
    return seat === null ? result.winners.length === 0 : result.winners.includes(seat);
  }

  const sides = $derived(
    [
      {
        seat: null,
        name: t('ending.old_ones'),
        total: result.old_ones,
        parts: result.breakdown.old_ones,
      },
      ...result.breakdown.players.map((parts, seat) => ({
        seat,
        name: names[seat],
        total: result.scores[seat]!,
        parts,
      })),
    ]
      .map((side) => ({
        ...side,
        won: wonOnPoints(side.seat),
      }))
      .sort((a, b) => Number(b.won) - Number(a.won) || b.total - a.total),
  );
</script>

<ol aria-label={t('ending.scores')}>
  {#each sides as { seat, name, total, parts, won } (seat)}
    <li class={{ won }}>
      <SeatMark {seat} size={26} />
      <div>
        <strong>{name}</strong>
        {#if won}<span class="chip brass"><Icon name="trophy" /> {t('ending.winner')}</span>{/if}
        <dl>
          {#each Object.entries(parts).filter(worthShowing) as [part, points] (part)}
            {const [icon, group] = $derived(ICONS[part]!)}
            <div>
              <dt><Icon name={icon} {group} /> {t(`ending.part.${part}`)}</dt>
              <dd>{points}</dd>
            </div>
          {/each}
        </dl>
      </div>
      <span class="total">{total}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
  }
  .won {
    border-color: var(--brass-dark);
    box-shadow: inset 0 0 0 1px var(--brass-dark);
  }
  .chip {
    vertical-align: middle;
    line-height: 1.2;
  }
  strong {
    margin-right: var(--space-1);
    vertical-align: middle;
    overflow-wrap: anywhere;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin: 2px 0 0;
    font-size: var(--text-s);
  }
  dl div {
    display: flex;
    gap: var(--space-1);
  }
  dt {
    color: var(--text-soft);
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
  .total {
    font-size: var(--text-xl);
    font-weight: 700;
  }
</style>
