<!-- @component Wins and margins in one series of games: over time, and by each facet. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import { href } from '../shell/router.svelte';
  import { packText } from '../shell/setup';
  import { signed } from '../shell/signed';
  import FacetTable from './FacetTable.svelte';
  import MarginChart from './MarginChart.svelte';
  import { FACETS, filtered, seriesOf, totalsOf, usualSeries } from './results';
  import type { Facet, Filter, Finished, Series } from './results';

  let { games }: { games: Finished[] } = $props();

  let wanted = $state<string>();
  let filter = $state.raw<Filter>({});
  const all = $derived(seriesOf(games));
  const key = $derived(wanted ?? usualSeries(games));
  const series = $derived(all.find((each) => each.key === key) ?? all[0]);
  const inSeries = $derived(series?.games ?? []);
  // Another tab may have taken away all that was chosen.
  const chosen = $derived(filtered(inSeries, filter).length > 0 ? filter : {});
  const shown = $derived(filtered(inSeries, chosen));
  const facets = $derived(
    (Object.keys(FACETS) as Facet[]).filter((facet) => inSeries.some(FACETS[facet])),
  );

  function nameOf(one: Series): string {
    const company = t(one.solo ? 'record.solo' : 'record.with_others');
    return [packText(one), company, one.assisted && t('shell.assisted')]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<section class="panel" aria-labelledby="margins">
  <header>
    <h2 id="margins">{t('record.margins')}</h2>
    {#if all.length > 1}
      <select
        aria-label={t('record.series')}
        bind:value={() => series?.key, (next) => ([wanted, filter] = [next, {}])}
      >
        {#each all as each (each.key)}
          <option value={each.key}>{nameOf(each)} ({each.games.length})</option>
        {/each}
      </select>
    {:else if series}
      <span class="muted">{nameOf(series)}</span>
    {/if}
  </header>
  {#if series}
    {const { played, won, average, best } = $derived(totalsOf(shown))}
    <dl>
      <div>
        <dt>{t('record.played')}</dt>
        <dd>{played}</dd>
      </div>
      <div>
        <dt>{t('record.won')}</dt>
        <dd>{won} <small>{t('record.share', { share: won / played })}</small></dd>
      </div>
      <div>
        <dt>{t('record.average')}</dt>
        <dd>{signed(Math.round(average))}</dd>
      </div>
      <div>
        <dt>{t('record.best')}</dt>
        <dd>{signed(best)}</dd>
      </div>
    </dl>
    <MarginChart games={shown} />
    <p class="choose">
      {#if Object.values(chosen).some((value) => value !== undefined)}
        <button type="button" class="button small" onclick={() => (filter = {})}>
          <Icon name="close" />
          {t('pages.games.all', { count: inSeries.length })}
        </button>
      {:else}
        <small>{t('record.choose')}</small>
      {/if}
    </p>
    <div class="facets">
      {#each facets as facet (facet)}
        <FacetTable
          {facet}
          games={filtered(inSeries, { ...chosen, [facet]: undefined })}
          chosen={chosen[facet]}
          onchoose={(value) => (filter = { ...chosen, [facet]: value })}
        />
      {/each}
    </div>
    <small>{t('record.note')}</small>
  {:else}
    <div class="empty">
      <Icon name="chart" size={48} />
      <p>{t('record.empty')}</p>
      <a class="button primary" href={href('/new')}>{t('shell.new_game')}</a>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: var(--space-3) clamp(var(--space-3), 4vw, 4rem);
    justify-content: start;
    margin: 0;
  }
  dl div {
    display: grid;
    align-content: space-between;
  }
  dt {
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.15;
  }
  dd {
    margin: 0;
    font-size: var(--text-xl);
    font-weight: 700;
    white-space: nowrap;
  }
  dd small {
    font-size: var(--text-s);
    font-weight: 400;
  }
  .choose {
    display: flex;
    align-items: center;
    min-height: calc(var(--control-height) - 8px);
  }
  .facets {
    columns: 24rem 2;
    column-gap: var(--space-6);
  }
  .empty {
    display: grid;
    gap: var(--space-3);
    justify-items: center;
    max-width: 30rem;
    margin: var(--space-3) auto var(--space-4);
    color: var(--text-soft);
    text-align: center;
  }
</style>
