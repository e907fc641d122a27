<!-- @component The games to resume, and the finished ones. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Summary } from '../../api';
  import { t } from '../../i18n';
  import ForgetDialog from './ForgetDialog.svelte';
  import GameRow from './GameRow.svelte';
  import { groupsOf } from './groups';

  let { games, onforget }: { games: Summary[]; onforget: (id: string) => void } = $props();

  const AT_FIRST: Record<string, number> = { playing: 4, finished: 4, scenarios: 1 };

  let heading = $state<HTMLElement>();
  let forgetting = $state.raw<Summary | null>(null);
  let unfolded = $state<Record<string, boolean>>({});
  const groups = $derived(groupsOf(games));

  async function forget(id: string) {
    forgetting = null;
    onforget(id);
    await tick();
    heading?.focus();
  }
</script>

<section class="panel" aria-labelledby="games">
  <h2 id="games" tabindex="-1" bind:this={heading}>{t('pages.games')}</h2>
  {#each Object.entries(groups).filter(([, some]) => some.length) as [group, some] (group)}
    <h3 id="games-{group}">{t(`pages.games.${group}`)}</h3>
    <ul aria-labelledby="games-{group}">
      {#each unfolded[group] ? some : some.slice(0, AT_FIRST[group]) as game (game.id)}
        <GameRow
          {game}
          left={group === 'scenarios' && !game.over}
          onforget={() => (forgetting = game)}
        />
      {/each}
    </ul>
    {#if some.length > AT_FIRST[group]!}
      <button
        type="button"
        class="button small"
        onclick={() => (unfolded[group] = !unfolded[group])}
      >
        {unfolded[group] ? t('pages.games.fewer') : t('pages.games.all', { count: some.length })}
      </button>
    {/if}
  {/each}
</section>

{#if forgetting}
  <ForgetDialog game={forgetting} onforget={forget} onclose={() => (forgetting = null)} />
{/if}

<style>
  h3 {
    margin: var(--space-3) 0 var(--space-1);
  }
  ul {
    margin: 0;
    padding: 0;
  }
</style>
