<!-- @component The page of one game. -->
<script lang="ts">
  import { ApiError, getComponents, LiveGame, type Components } from '../api';
  import { t } from '../i18n';
  import Bar from '../shell/Bar.svelte';
  import { explain } from '../shell/errors';
  import Room from './Room.svelte';

  let { id }: { id: string } = $props();

  let live = $state.raw<LiveGame>();
  let components = $state.raw<Components>();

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

{#if live?.table && components && live.status !== 'missing'}
  {#key live}
    <Room {live} {components} />
  {/key}
{:else}
  <Bar />
  <main class="panel" aria-busy={live?.status !== 'missing'}>
    {#if live?.status === 'missing'}
      <h1>{t('table.missing')}</h1>
      <p>{explain({ code: 'no_such_game', params: {} })}</p>
      <a class="button primary" href="/">{t('table.home')}</a>
    {:else}
      <h1>{t(live?.status === 'offline' ? 'table.offline' : 'table.loading')}</h1>
    {/if}
  </main>
{/if}

<style>
  main {
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    width: min(32rem, 100% - 2rem);
    margin: 20dvh auto 0;
    text-align: center;
  }
  main[aria-busy='true'] {
    animation: appear 0.2s 0.4s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
