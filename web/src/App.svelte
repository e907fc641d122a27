<!-- @component Shows the page that the address names. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { worded } from './i18n';
  import Home from './pages/Home.svelte';
  import NewGame from './pages/NewGame.svelte';
  import ReferenceDialog from './reference/ReferenceDialog.svelte';
  import { listen, route } from './shell/router.svelte';
  import ConnectionNotice from './shell/ConnectionNotice.svelte';
  import ErrorPage from './shell/ErrorPage.svelte';
  import Waiting from './shell/Waiting.svelte';
  import { askToPersist } from './storage/persistence.svelte';
  import StorageWarning from './storage/StorageWarning.svelte';

  const path = $derived(route.path.replace(/\/+$/, ''));
  const [, id, replay] = $derived(/^\/game\/([\w-]+)(\/replay)?$/.exec(path) ?? []);

  let firstPage = true;

  /** As on a real page load, scroll to the top and move the keyboard's focus there. */
  function arrive(page: HTMLElement) {
    if (!firstPage) {
      window.scrollTo(0, 0);
      if (!page.contains(document.activeElement)) page.focus({ preventScroll: true });
    }
    firstPage = false;
  }

  onMount(listen);
  askToPersist();
</script>

{#key path + route.query}
  <div tabindex="-1" {@attach arrive}>
    {#if path === ''}
      <Home />
    {:else if path === '/new'}
      <NewGame />
    {:else if path === '/workshop'}
      {#await import('./workshop/Workshop.svelte')}
        <Waiting />
      {:then { default: Workshop }}
        <Workshop />
      {:catch}
        <ErrorPage error={{ code: 'not_loaded' }} />
      {/await}
    {:else if path === '/companion'}
      {#await import('./companion/Companion.svelte')}
        <Waiting />
      {:then { default: Companion }}
        <Companion />
      {:catch}
        <ErrorPage error={{ code: 'not_loaded' }} />
      {/await}
    {:else if path === '/record'}
      {#await worded(import('./record/Record.svelte'), 'record', 'feats')}
        <Waiting />
      {:then { default: Record }}
        <Record />
      {:catch}
        <ErrorPage error={{ code: 'not_loaded' }} />
      {/await}
    {:else if path === '/daily'}
      {#await worded(import('./daily/DailyPage.svelte'), 'daily')}
        <Waiting />
      {:then { default: DailyPage }}
        <DailyPage />
      {:catch}
        <ErrorPage error={{ code: 'not_loaded' }} />
      {/await}
    {:else if path === '/challenge'}
      {#await worded(import('./daily/ChallengePage.svelte'), 'daily')}
        <Waiting />
      {:then { default: ChallengePage }}
        <ChallengePage />
      {:catch}
        <ErrorPage error={{ code: 'not_loaded' }} />
      {/await}
    {:else if id}
      {#await replay ? import('./pages/replay/Replay.svelte') : import('./table/Table.svelte')}
        <Waiting />
      {:then { default: Page }}
        <Page {id} />
      {:catch}
        <ErrorPage error={{ code: 'not_loaded' }} />
      {/await}
    {:else}
      <ErrorPage error={{ code: 'not_found' }} />
    {/if}
  </div>
{/key}
<ReferenceDialog />
<ConnectionNotice />
<StorageWarning />

<style>
  div {
    outline: none;
  }
</style>
