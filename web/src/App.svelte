<!-- @component Shows the page that the address names. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { worded } from './i18n';
  import Home from './pages/Home.svelte';
  import ReferenceDialog from './reference/ReferenceDialog.svelte';
  import { listen, route } from './shell/router.svelte';
  import ConnectionNotice from './shell/ConnectionNotice.svelte';
  import ErrorPage from './shell/ErrorPage.svelte';
  import Waiting from './shell/Waiting.svelte';
  import { askToPersist } from './storage/persistence.svelte';
  import StorageWarning from './storage/StorageWarning.svelte';

  /** The pages that are fetched only when they are opened. */
  const LATER: Record<string, () => Promise<{ default: Component }>> = {
    '/new': () => worded(import('./pages/NewGame.svelte'), 'workshop', 'scenario-form'),
    '/workshop': () =>
      worded(import('./workshop/Workshop.svelte'), 'workshop', 'scenario-form', 'conditions'),
    '/companion': () => worded(import('./companion/Companion.svelte'), 'companion'),
    '/record': () => worded(import('./record/Record.svelte'), 'record', 'feats'),
    '/daily': () => worded(import('./daily/DailyPage.svelte'), 'daily'),
    '/challenge': () => worded(import('./daily/ChallengePage.svelte'), 'daily'),
    '/campaign': () => worded(import('./pages/campaign/Campaign.svelte'), 'campaign', 'conditions'),
    '/puzzles': () => worded(import('./pages/Puzzles.svelte'), 'campaign', 'conditions'),
  };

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
    {:else if LATER[path]}
      {#await LATER[path]()}
        <Waiting />
      {:then { default: Page }}
        <Page />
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
