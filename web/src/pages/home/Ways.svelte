<!-- @component Links to the campaign, the puzzles and the record, each with how far along it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Played, Schemas } from '../../api';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import FeatMark from '../../record/FeatMark.svelte';
  import type { Feat } from '../../record/feats';
  import { finishedGames } from '../../record/results';
  import Medal from '../../scenario/Medal.svelte';
  import { bestAt } from '../../scenario/progress';
  import { href } from '../../shell/router.svelte';

  interface Props {
    played: Played[];
    scenarios: Schemas['Scenarios'] | null;
    feats: Feat[];
  }
  let { played, scenarios, feats }: Props = $props();

  const MARKS = 7;

  const medals = $derived(scenarios?.campaign.map(({ id }) => bestAt(id, played)?.medal) ?? []);
  const puzzles = $derived(scenarios?.puzzles ?? []);
  const solved = $derived(puzzles.filter(({ id }) => bestAt(id, played)).length);
  const games = $derived(finishedGames(played).length);
  const earned = $derived(
    feats.filter(({ by }) => by).sort((a, b) => b.by!.updated - a.by!.updated),
  );
</script>

{#snippet way(page: string, icon: string, title: string, count: string, progress: Snippet)}
  <a class="panel" href={href(`/${page}`)} data-way={page}>
    <Icon name={icon} size={30} />
    <h2>{title}</h2>
    <span class="count">{count}</span>
    <span class="progress">
      {#if count}{@render progress()}{:else}<small>{t(`home.${page}.about`)}</small>{/if}
    </span>
  </a>
{/snippet}

{#snippet medalRow()}
  {#each medals as medal, at (at)}<Medal {medal} size={26} decorative />{/each}
{/snippet}
{#snippet solvedBar()}
  <progress value={solved} max={puzzles.length} aria-hidden="true"></progress>
{/snippet}
{#snippet featRow()}
  {#each earned.slice(0, MARKS) as { id } (id)}<FeatMark {id} earned size={28} />{/each}
  <small>{t('home.record.feats', { count: earned.length })}</small>
{/snippet}

{const won = $derived(medals.filter(Boolean).length)}
{const share = (done: number, of: number) => (done ? t('record.of', { done, of }) : '')}
{@render way('campaign', 'flag', t('home.campaign'), share(won, medals.length), medalRow)}
{@render way('puzzles', 'tactician', t('home.puzzles'), share(solved, puzzles.length), solvedBar)}
{@render way(
  'record',
  'chart',
  t('record.title'),
  games ? t('home.record.games', { games }) : '',
  featRow,
)}

<style>
  a {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr) auto;
    gap: 2px var(--space-3);
    align-items: center;
    padding-block: var(--space-3);
    color: var(--text-accent);
    text-decoration: none;
  }
  a:hover {
    background-color: var(--paper-light);
  }
  h2 {
    color: var(--text);
  }
  a:hover h2 {
    text-decoration: underline;
  }
  .count {
    font-size: var(--text-s);
    font-weight: 700;
  }
  .progress {
    display: flex;
    grid-column: 1 / -1;
    gap: 2px;
    align-items: center;
    align-self: start;
    min-height: 26px;
  }
  .progress :global(svg) {
    flex: 0 1 auto;
    min-width: 0;
  }
  .progress :global(svg + small) {
    flex: none;
    margin-left: var(--space-1);
  }
</style>
