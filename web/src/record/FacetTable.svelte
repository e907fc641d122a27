<!-- @component Results by board, or by some other facet. A row can be chosen, to see it alone. -->
<script lang="ts">
  import { nameOf } from '../art/names';
  import { list, t } from '../i18n';
  import { difficultyName, objectiveName } from '../shell/setup';
  import { signed } from '../shell/signed';
  import { dividedBy, totalsOf, type Facet, type Finished } from './results';

  interface Props {
    facet: Facet;
    games: Finished[];
    chosen: string | undefined;
    onchoose: (value: string | undefined) => void;
  }
  let { facet, games, chosen, onchoose }: Props = $props();

  const anyFallen = $derived(games.some((game) => game.outcome === 'won_fallen'));

  function nameIn(value: string, { names }: Finished): string {
    if (facet === 'board') return nameOf('board', value, names);
    if (facet === 'difficulty') return difficultyName(value, names);
    if (facet === 'objective') return objectiveName(value || null, names);
    if (value === '') return t('record.no_variants');
    return list(value.split(',').map((variant) => nameOf('variant', variant, names)));
  }
</script>

<table>
  <thead>
    <tr>
      <th scope="col" class="eyebrow">{t(`record.by.${facet}`)}</th>
      <th scope="col" class="number">{t('record.played')}</th>
      <th scope="col" class="number">{t('record.won')}</th>
      {#if anyFallen}<th scope="col" class="number">{t('record.won_fallen')}</th>{/if}
      <th scope="col" class="number">{t('record.average')}</th>
      <th scope="col" class="number">{t('record.best')}</th>
    </tr>
  </thead>
  <tbody>
    {#each dividedBy(facet, games) as [value, some] (value)}
      {const { played, won, wonFallen, average, best } = $derived(totalsOf(some))}
      <tr class={{ chosen: value === chosen }}>
        <th scope="row">
          <button
            type="button"
            aria-pressed={value === chosen}
            onclick={() => onchoose(value === chosen ? undefined : value)}
          >
            {nameIn(value, some[0]!)}
          </button>
        </th>
        <td class="number">{played}</td>
        <td class="number">{won}</td>
        {#if anyFallen}<td class="number">{wonFallen}</td>{/if}
        <td class="number">{signed(Math.round(average))}</td>
        <td class="number">{signed(best)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-bottom: var(--space-4);
    break-inside: avoid;
  }
  thead th {
    vertical-align: bottom;
  }
  thead .number {
    width: 13%;
    font-size: var(--text-xs);
    line-height: 1.15;
  }
  .eyebrow {
    color: var(--text-accent);
  }
  .number {
    padding-inline: var(--space-1);
  }
  tbody th {
    padding: 0;
  }
  button {
    width: 100%;
    min-height: var(--control-height);
    padding: 2px var(--space-2);
    border: 0;
    background: none;
    line-height: 1.15;
    text-align: start;
    text-decoration: underline dotted var(--paper-edge);
    text-underline-offset: 0.2em;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  tbody tr:hover {
    background: var(--wash);
  }
  tbody tr.chosen {
    background: var(--brass-light);
  }
</style>
