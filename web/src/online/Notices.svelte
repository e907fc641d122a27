<!-- @component What an online game needs said or answered, besides its moves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { followInto } from '../api';
  import { answerTakeback, handSeat } from '../api/online';
  import Icon from '../art/Icon.svelte';
  import { list, t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { go } from '../shell/router.svelte';
  import { useParty } from './party.svelte';

  const party = useParty();
  const { id, live, task } = party;
  const { asking, sequel } = $derived(party.online);
  const lent = $derived(party.table.over ? [] : party.mine.filter((place) => place.lent));
  const awaited = $derived(party.places.find((place) => party.waitsFor(place) && !place.here));
  // Not for the moment that a reload takes.
  const SETTLE_MS = 3000;
  const awaitedSeat = $derived(live.status === 'live' ? awaited?.seat : undefined);
  let settled = $state(false);

  $effect(() => {
    settled = false;
    task.error = null;
    if (awaitedSeat === undefined) return;
    const timer = setTimeout(() => (settled = true), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  async function reply(agree: boolean) {
    task.error = (await live.send(answerTakeback(id, agree))) ? null : live.error;
  }

  function follow(next: string) {
    followInto(next, id);
    go(`/game/${next}`);
  }
</script>

{#snippet notice(icon: string, text: string, buttons?: Snippet)}
  <section class="panel" aria-label={text}>
    <Icon name={icon} />
    <p role="status">{text}</p>
    {#if buttons}<div>{@render buttons()}</div>{/if}
  </section>
{/snippet}

{#if party.deadLink}{@render notice('warning', t('online.dead_link'))}{/if}
{#if !party.seated}
  {@render notice('eye', t(party.invitation ? 'online.watching.full' : 'online.watching'))}
{/if}

{#if asking && party.seated}
  {const name = $derived(party.nameOf(asking.seat))}
  {const names = $derived(list(asking.waiting.map((seat) => party.nameOf(seat))))}
  {#snippet answers()}
    <button class="button small" onclick={() => reply(false)}>
      {t(party.asked ? 'online.ask.decline' : 'online.ask.withdraw')}
    </button>
    {#if party.asked}
      <button class="button small primary" onclick={() => reply(true)}>
        {t('online.ask.agree')}
      </button>
    {/if}
  {/snippet}
  {@render notice(
    'rewind',
    party.asked
      ? t(asking.redeals ? 'online.ask.asked.redeals' : 'online.ask.asked', { name })
      : t('online.ask.waiting', { names }),
    answers,
  )}
{/if}

{#each lent as { seat, name } (seat)}
  {#snippet resume()}
    <button
      class="button small primary"
      onclick={() => task.run(() => handSeat(id, seat, 'resume'))}
    >
      {t('online.resume')}
    </button>
  {/snippet}
  {@render notice('bot', t('online.lent', { name }), resume)}
{/each}

{#if awaited && settled}
  {#snippet lend()}
    <button class="button small" onclick={() => task.run(() => handSeat(id, awaited.seat, 'lend'))}>
      {t('online.lend')}
    </button>
  {/snippet}
  {@render notice('time', t('online.is_away', { name: awaited.name }), lend)}
{/if}

{#if sequel}
  {#snippet onward()}
    <button class="button small primary" onclick={() => follow(sequel)}>
      {t('online.sequel.go')}
    </button>
  {/snippet}
  {@render notice('flag', t('online.sequel'), onward)}
{/if}
<Alert error={task.error} />

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border-inline-start: 6px solid var(--brass);
    box-shadow: var(--shadow);
    font-size: var(--text-s);
    line-height: 1.25;
  }
  section:has(.primary) {
    background-color: #f7e6b0;
  }
  p {
    flex: 1 1 auto;
    max-width: calc(100% - 2em);
    overflow-wrap: anywhere;
  }
  div {
    display: flex;
    gap: var(--space-2);
    margin-inline-start: auto;
  }
</style>
