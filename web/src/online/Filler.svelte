<!-- @component Gives a seat that no guest came for to a bot. -->
<script lang="ts">
  import { getOptions } from '../api';
  import { fillSeat } from '../api/online';
  import { has, t } from '../i18n';
  import { botName } from '../pages/choices';
  import Alert from '../shell/Alert.svelte';
  import { Task } from '../shell/task.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import { useParty } from './party.svelte';

  let { seat }: { seat: number } = $props();

  const party = useParty();
  const task = new Task();
  let bots = $state.raw<string[] | null>(null);

  function fill(bot: string) {
    const alike = party.places.filter((place) => place.bot === bot).length;
    const name = alike ? `${botName(bot)} ${alike + 1}` : botName(bot);
    void task.run(() => fillSeat(party.id, seat, { bot, name }));
  }
</script>

<button
  class="button small"
  aria-haspopup="dialog"
  onclick={() => party.task.run(async () => (bots = (await getOptions()).bots))}
>
  {t('online.fill')}
</button>
{#if bots}
  <Dialog title={t('online.fill')} onclose={() => (bots = null)}>
    <div class="choices">
      {#each bots as bot (bot)}
        <button class="choice" onclick={() => fill(bot)}>
          <strong>{botName(bot)}</strong>
          {#if has(`pages.bot.${bot}.about`)}<small>{t(`pages.bot.${bot}.about`)}</small>{/if}
        </button>
      {/each}
    </div>
    <Alert error={task.error} />
  </Dialog>
{/if}

<style>
  .choices {
    grid-template-columns: 1fr 1fr;
    margin-bottom: var(--space-2);
  }
</style>
