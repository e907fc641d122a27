<!-- @component The player's record: medals, margins and feats. -->
<script lang="ts">
  import { getOptions, myGames, playedGames } from '../api';
  import { getScenarios } from '../api/scenarios';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import Bar from '../shell/Bar.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { Task } from '../shell/task.svelte';
  import Feats from './Feats.svelte';
  import { featsOf } from './feats';
  import Honours from './Honours.svelte';
  import Margins from './Margins.svelte';
  import { finishedGames } from './results';

  const listing = new Task();
  const played = $derived(playedGames());

  async function load() {
    // What the browser has kept is shown at once, and the list adds any game that has ended since.
    const listed = listing.run(myGames);
    if (played.length === 0) await listed;
    return Promise.all([getOptions(), getScenarios()]);
  }
</script>

<Loaded title={t('record.title')} {load}>
  {#snippet children([options, scenarios])}
    <Bar />
    <main>
      <h1>{t('record.title')}</h1>
      <Alert error={listing.error} />
      <Margins games={finishedGames(played)} />
      <Honours {played} {scenarios} />
      <Feats feats={featsOf(played, options)} />
    </main>
  {/snippet}
</Loaded>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
    width: min(70rem, 100% - 1.5rem);
    margin: 0 auto;
    padding: var(--space-5) 0 var(--space-6);
  }
  h1 {
    color: var(--brass-light);
  }
</style>
