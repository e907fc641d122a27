<script lang="ts">
  import { forget, getBuiltInComponents, getOptions, myGames, playedGames } from '../api';
  import { rememberedGames, type Schemas, type Summary } from '../api';
  import { getScenarios } from '../api/scenarios';
  import ArchivePanel from '../archive/ArchivePanel.svelte';
  import { dailyProgress } from '../daily/progress';
  import { t } from '../i18n';
  import { featsOf } from '../record/feats';
  import Alert from '../shell/Alert.svelte';
  import Bar from '../shell/Bar.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { SITE } from '../shell/site';
  import { Task } from '../shell/task.svelte';
  import Credits from './home/Credits.svelte';
  import Daily from './home/Daily.svelte';
  import Games from './home/Games.svelte';
  import Hero from './home/Hero.svelte';
  import PageLink from './home/PageLink.svelte';
  import OpenRecord from './home/OpenRecord.svelte';
  import Introduction from './home/Introduction.svelte';
  import { firstThing, nextThing } from './home/next';
  import Ways from './home/Ways.svelte';

  const REFRESH_MS = 5000;

  let games = $state.raw<Summary[]>([]);
  let listed = $state(false);
  let scenarios = $state.raw<Schemas['Scenarios'] | null>(null);
  const listing = new Task();
  const played = $derived(playedGames());
  const daily = $derived(dailyProgress());
  const used = $derived(listed ? games.length > 0 : rememberedGames().length > 0);
  /** Whether it is known if a game waits. If all have ended, that needs no list. */
  const settled = $derived.by(() => {
    const ended = new Set(played.filter((game) => game.result).map(({ id }) => id));
    return listed || rememberedGames().every(({ id }) => ended.has(id));
  });

  async function listGames() {
    games = await myGames();
    listed = true;
  }

  // A newcomer's page doesn't fetch them, and any page does without them if they don't come.
  const needsScenarios = $derived(
    played.some((game) => game.scenario) || (settled && !firstThing(games, played)),
  );
  $effect(() => {
    if (!needsScenarios) return;
    getScenarios().then(
      (found) => (scenarios = found),
      () => (scenarios = { campaign: [], puzzles: [] }),
    );
  });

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
        {const feats = $derived(featsOf(played, options))}
        {const known = $derived({ games, played, scenarios, daily, feats })}
        <Hero {options} {components} next={settled ? nextThing(known) : null} />
        <div class={['panels', { used }]}>
          {#if !used && played.length === 0}<Introduction />{/if}
          <div class="ways">
            <Daily />
            <div class="links"><Ways {played} {scenarios} {feats} /></div>
          </div>
          {#if games.length > 0}
            <Games {games} {onforget} />
          {:else if !listed}
            <div><Alert error={listing.error} /></div>
          {/if}
        </div>
        <div class="tools">
          <OpenRecord />
          {#if listed}<ArchivePanel {games} onchange={refresh} />{/if}
          <PageLink to="workshop" about={t('workshop.home')} />
          <PageLink to="companion" about={t('companion.about')} />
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
  .ways,
  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
  }
  .panels,
  .tools {
    width: var(--page-width);
    margin: var(--space-5) auto var(--space-6);
  }
  .panels {
    align-items: start;
  }
  .tools {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    padding-top: var(--space-5);
    border-top: 3px double var(--line);
    font-size: var(--text-s);
  }
  .ways {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-3);
  }
  .links {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }
  @media (min-width: 900px) {
    .used {
      grid-template-columns: minmax(0, 1fr) 23rem;
    }
    .used .ways {
      order: 1;
    }
  }
</style>
