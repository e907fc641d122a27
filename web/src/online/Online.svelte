<!-- @component An online game: the lobby until every seat is taken, and then the table. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { ApiError, type LiveGame } from '../api';
  import { useColours } from '../art/colours.svelte';
  import Lobby from './Lobby.svelte';
  import Mark from './Mark.svelte';
  import Notices from './Notices.svelte';
  import { Party, provideParty } from './party.svelte';
  import { provideOnline } from './slots';
  import Talk from './Talk.svelte';
  import Tools from './Tools.svelte';

  let { live, children }: { live: LiveGame; children: Snippet } = $props();

  const party = provideParty(untrack(() => new Party(live)));
  provideOnline({ Mark, Notices, Talk, Tools });
  useColours(() => party.online.seats);
  party.alerts.watch();

  function arrive() {
    party.arrive().catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
    });
  }

  $effect(() => {
    if (live.status === 'live') untrack(arrive);
  });
</script>

<svelte:window onhashchange={arrive} />

{#if party.gathering}<Lobby />{:else}{@render children()}{/if}
