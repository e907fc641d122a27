<script lang="ts">
  import { t } from '../i18n';
  import FeatCard from './FeatCard.svelte';
  import type { Feat } from './feats';

  let { feats }: { feats: Feat[] } = $props();

  const earned = $derived(feats.filter((feat) => feat.by));
</script>

<section class="panel" aria-labelledby="feats">
  <header>
    <h2 id="feats">{t('record.feats')}</h2>
    <span class="chip">{t('record.of', { done: earned.length, of: feats.length })}</span>
  </header>
  <ul>
    {#each [...earned, ...feats.filter((feat) => !feat.by)] as feat (feat.id)}
      <FeatCard {feat} />
    {/each}
  </ul>
  <small>{t('record.feats.note')}</small>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-4) var(--space-5);
    margin: var(--space-4) 0;
    padding: 0;
  }
</style>
