<!-- @component The page of one game. -->
<script lang="ts">
  import { ApiError, getComponents, LiveGame, type Components } from '../api';
  import { usePack } from '../art/pack.svelte';
  import Trouble from '../shell/Trouble.svelte';
  import Waiting from '../shell/Waiting.svelte';
  import Room from './Room.svelte';

  let { id }: { id: string } = $props();

  let live = $state.raw<LiveGame>();
  let components = $state.raw<Components>();

  usePack(() => components);

  $effect(() => {
    const game = (live = new LiveGame(id));
    components = undefined;
    return () => game.close();
  });

  // Asked for whenever the line comes up, so that a first try that fails is made again.
  $effect(() => {
    const game = live;
    if (game?.status !== 'live' || components) return;
    getComponents(game.id).then(
      (found) => game === live && (components = found),
      (error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        setTimeout(() => game === live && game.reconnect(), 2000);
      },
    );
  });
</script>

{#if live?.status === 'missing'}
  <Trouble error={{ code: 'no_such_game' }} />
{:else if live?.table && components}
  {#key live}
    {#if live.table.online}
      {#await import('../online/Online.svelte')}
        <Waiting />
      {:then { default: Online }}
        <Online {live}><Room {live} {components} /></Online>
      {:catch}
        <Trouble error={{ code: 'offline' }} />
      {/await}
    {:else}
      <Room {live} {components} />
    {/if}
  {/key}
{:else if live?.status === 'offline'}
  <Trouble error={{ code: 'offline' }} />
{:else}
  <Waiting />
{/if}
