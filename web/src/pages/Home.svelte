<script lang="ts">
  import { forget, getBuiltInComponents, getOptions, myGames, type Summary } from '../api';
  import ArchivePanel from '../archive/ArchivePanel.svelte';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import Bar from '../shell/Bar.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { href } from '../shell/router.svelte';
  import { SITE } from '../shell/site';
  import { Task } from '../shell/task.svelte';
  import Credits from './home/Credits.svelte';
  import Daily from './home/Daily.svelte';
  import Games from './home/Games.svelte';
  import Hero from './home/Hero.svelte';
  import PageLink from './home/PageLink.svelte';
  import OpenRecord from './home/OpenRecord.svelte';
  import Introduction from './home/Introduction.svelte';

  const REFRESH_MS = 5000;

  let games = $state.raw<Summary[]>([]);
  let listed = $state(false);
  const listing = new Task();

  async function listGames() {
    games = await myGames();
    listed = true;
  }

  const othersMayMove = $derived(
    games.some((game) => game.online || !(game.over || game.waits_for_you)),
  );

  $effect(() => {
    if (!othersMayMove) return;
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });

  // On the site the list needs the engine, which the first page doesn't wait for.
  const load = () =>
    Promise.all([
      getOptions(),
      getBuiltInComponents(),
      SITE ? void listing.run(listGames) : listGames(),
    ]);

  /** If the server doesn't answer, the list stays. */
  function refresh() {
    if (!document.hidden) listGames().catch(() => {});
  }

  function onforget(id: string) {
    forget(id);
    games = games.filter((game) => game.id !== id);
  }
</script>

<svelte:document onvisibilitychange={refresh} />

<Loaded title={t('shell.home')} {load}>
  {#snippet children([options, components])}
    <div class="home">
      <Bar />
      <main>
        <Hero {options} {components} {games} {listed} />
        <div class={['panels', { used: games.length > 0 }]}>
          {#if games.length > 0}
            <div class="mine">
              <Games {games} {onforget} />
              <a class="button" href={href('/record')}>{t('record.title')}</a>
            </div>
          {:else if listed}
            <Introduction />
          {:else}
            <Alert error={listing.error} />
          {/if}
          <div class="more">
            {#if listed}<Daily />{/if}
            <OpenRecord />
            {#if listed}<ArchivePanel {games} onchange={refresh} />{/if}
            <PageLink to="workshop" about={t('workshop.home')} />
            <PageLink to="companion" about={t('companion.about')} />
          </div>
        </div>
      </main>
      <Credits />
    </div>
  {/snippet}
</Loaded>

<style>
  .home {
    --page-width: min(76rem, 100% - 2rem);
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }
  .panels,
  .mine,
  .more {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
  }
  .panels {
    align-items: start;
    width: var(--page-width);
    margin: var(--space-5) auto var(--space-6);
  }
  .more {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
  }
  @media (min-width: 900px) {
    .used {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }
  }
</style>
