<!-- @component At a game's end: the feats that it was the first to earn. It also keeps the result. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getOptions, myGames, playedGames } from '../api';
  import { t } from '../i18n';
  import { href } from '../shell/router.svelte';
  import { Task } from '../shell/task.svelte';
  import FeatCard from './FeatCard.svelte';
  import { featsOf, type Feat } from './feats';

  let { id }: { id: string } = $props();

  let feats = $state.raw<Feat[]>([]);

  async function find() {
    const [options] = await Promise.all([getOptions(), myGames()]);
    feats = featsOf(playedGames(), options).filter(({ by }) => by?.id === id);
  }

  // If it fails, the record catches up when the games are next listed.
  onMount(() => void new Task().run(find));
</script>

{#if feats.length > 0}
  <section aria-labelledby="new-feats">
    <header>
      <h3 id="new-feats">{t('record.feats.new', { count: feats.length })}</h3>
      <a href={href('/record')}>{t('record.title')}</a>
    </header>
    <ul>
      {#each feats as feat (feat.id)}<FeatCard {feat} dated={false} />{/each}
    </ul>
  </section>
{/if}

<style>
  section {
    padding: var(--space-2) var(--space-3) var(--space-3);
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: linear-gradient(100deg, #f6e4ae, var(--paper-light));
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-3);
    margin: var(--space-2) 0 0;
    padding: 0;
  }
</style>
