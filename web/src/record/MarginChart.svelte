<!-- @component A bar for each game's margin, and the line of the recent average. -->
<script lang="ts">
  import { ticks } from '../ending/chart';
  import { t } from '../i18n';
  import { setupText } from '../shell/setup';
  import { signed } from '../shell/signed';
  import { RECENT, trendOf, type Finished, type Outcome } from './results';

  /** At least one. */
  let { games }: { games: Finished[] } = $props();

  const HEIGHT = 240;
  const [TOP, RIGHT, BOTTOM, LEFT] = [10, 4, 24, 36];
  const WIDEST_STEP = 44;
  const DATE_WIDTH = 96;
  const OUTCOMES: Outcome[] = ['won', 'won_fallen', 'lost'];

  let width = $state(0);
  let chosen = $derived(games.length - 1);
  const trend = $derived(trendOf(games));
  const step = $derived(Math.min(WIDEST_STEP, (width - LEFT - RIGHT) / games.length));
  const levels = $derived.by(() => {
    const margins = games.map((game) => game.margin);
    const [low, high] = [Math.min(0, ...margins), Math.max(1, ...margins)];
    const gap = ticks(high - low, 6)[1]!;
    const first = Math.floor(low / gap);
    return Array.from({ length: Math.ceil(high / gap) - first + 1 }, (_, at) => (first + at) * gap);
  });
  /** The first game of each date that there is room to name. */
  const dates = $derived.by(() => {
    const named: { at: number; text: string }[] = [];
    const long = games.at(-1)!.updated - games[0]!.updated > 300 * 86_400_000;
    const every = Math.ceil(DATE_WIDTH / step);
    for (let at = 0; at < games.length && x(at) + DATE_WIDTH * 0.7 < width; at += every) {
      const text = t(long ? 'record.chart.month' : 'record.chart.day', {
        when: games[at]!.updated,
      });
      if (text !== named.at(-1)?.text) named.push({ at, text });
    }
    return named;
  });
  const game = $derived(games[chosen]!);
  const told = $derived(
    t('record.chart.game', {
      when: game.updated,
      outcome: t(`pages.games.${game.outcome}`),
      score: game.score,
      theirs: game.score - game.margin,
    }),
  );

  const x = (at: number) => LEFT + (at + 0.5) * step;
  const y = (margin: number) =>
    TOP + ((levels.at(-1)! - margin) / (levels.at(-1)! - levels[0]!)) * (HEIGHT - TOP - BOTTOM);

  /** One path for them all, so that hundreds are quick to draw. A tie still shows. */
  function bars(outcome: Outcome): string {
    const bar = ({ margin }: Finished, at: number) => `M${x(at)} ${y(0)}V${y(margin || -0.5)}`;
    return games.map((each, at) => (each.outcome === outcome ? bar(each, at) : '')).join('');
  }

  function point(event: PointerEvent & { currentTarget: Element }) {
    const from = event.clientX - event.currentTarget.getBoundingClientRect().left - LEFT;
    chosen = Math.max(0, Math.min(games.length - 1, Math.floor(from / step)));
  }
</script>

<figure bind:clientWidth={width}>
  <figcaption class="eyebrow">{t('record.chart')}</figcaption>
  <input
    class="sr-only"
    type="range"
    max={games.length - 1}
    bind:value={chosen}
    aria-label={t('record.chart')}
    aria-valuetext={told}
  />
  <svg height={HEIGHT} aria-hidden="true" onpointermove={point} onpointerdown={point}>
    {#if width}
      <path
        class="chosen"
        d="M{x(chosen)} {TOP}V{HEIGHT - BOTTOM}"
        stroke-width={Math.max(3, step)}
      />
      {#each levels as level (level)}
        <path class={['rule', { zero: level === 0 }]} d="M{LEFT} {y(level)}H{width - RIGHT}" />
        <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
          {signed(level)}
        </text>
      {/each}
      {#each dates as { at, text } (at)}
        <path class="rule" d="M{x(at)} {HEIGHT - BOTTOM}v5" />
        <text x={x(at) - 4} y={HEIGHT - 5}>{text}</text>
      {/each}
      {#each OUTCOMES as outcome (outcome)}
        <path class="bars {outcome}" d={bars(outcome)} stroke-width={step * (step > 3 ? 0.7 : 1)} />
      {/each}
      {const line = $derived(trend.map(({ average }, at) => `${x(at)},${y(average)}`).join(' '))}
      <polyline class="rim" points={line} />
      <polyline points={line} />
    {/if}
  </svg>
  <p class="key" aria-hidden="true">
    {#each OUTCOMES.filter((each) => games.some(({ outcome }) => outcome === each)) as each (each)}
      <span><i class={each}></i> {t(`pages.games.${each}`)}</span>
    {/each}
    {#if games.length > 1}
      <span><i class="line"></i> {t('record.chart.average', { count: RECENT })}</span>
    {/if}
  </p>
  <p class="game" data-chosen-game>
    <strong>{told}</strong>
    <small>{setupText(game, { names: game.names })}</small>
    <small>{t('record.chart.form', { won: trend[chosen]!.won, of: trend[chosen]!.played })}</small>
  </p>
</figure>

<style>
  figure {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin: 0;
  }
  svg {
    width: 100%;
    touch-action: pan-y;
  }
  input:focus-visible + svg {
    outline: 3px solid var(--focus);
  }
  text {
    fill: var(--text-soft);
    font-size: var(--text-xs);
  }
  .rule {
    stroke: var(--line);
    stroke-width: 0.6;
  }
  .zero {
    stroke: var(--ink);
    stroke-width: 1;
  }
  .chosen {
    stroke: rgb(42 33 24 / 13%);
  }
  .bars {
    stroke: currentColor;
  }
  .won {
    color: #4c8159;
  }
  .won_fallen {
    color: var(--brass);
  }
  .lost {
    color: var(--violet);
  }
  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  .rim {
    stroke: var(--paper);
    stroke-width: 4.5;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    align-items: baseline;
    overflow-wrap: anywhere;
  }
  .key {
    font-size: var(--text-s);
  }
  i {
    display: inline-block;
    width: 10px;
    height: 10px;
    background: currentColor;
  }
  .line {
    width: 18px;
    height: 2px;
    vertical-align: middle;
  }
  .game {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-s);
    background: var(--wash);
  }
  @media (max-width: 700px) {
    .game {
      display: grid;
    }
  }
</style>
