<!-- @component Asks before a game leaves the list, and offers to delete what a server keeps. -->
<script lang="ts">
  import { deleteGame, erasePlayed, erasePlayer, type Summary } from '../../api';
  import { inLanguage } from '../../art/words';
  import { list, t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { seatName } from '../../shell/seatName';
  import { setupText } from '../../shell/setup';
  import { SITE } from '../../shell/site';
  import { Task } from '../../shell/task.svelte';
  import Dialog from '../../theme/Dialog.svelte';

  interface Props {
    game: Summary;
    onforget: (id: string) => void;
    onclose: () => void;
  }
  let { game, onforget, onclose }: Props = $props();

  const task = new Task();
  let onServerToo = $state(false);
  let fromRecordToo = $state(false);

  function confirm() {
    // The dialog may be closed before the server answers.
    const { id, yours_alone, created, deal } = game;
    const erasing = fromRecordToo;
    void task.run(async () => {
      if (onServerToo) await (yours_alone ? deleteGame : erasePlayer)(id);
      onforget(id);
      if (erasing) erasePlayed({ created, deal });
    });
  }
</script>

<Dialog title={t('pages.forget')} {onclose}>
  <p>
    <strong>{list(game.seats.map(seatName))}</strong><br />
    {inLanguage(game.scenario?.name) || setupText(game, game)}
  </p>
  <p>{t(game.over ? 'pages.forget.finished' : 'pages.forget.playing')}</p>
  {#if game.over}
    <label><input type="checkbox" bind:checked={fromRecordToo} /> {t('pages.forget.result')}</label>
  {/if}
  {#if !SITE && game.mine.length > 0}
    <label>
      <input type="checkbox" bind:checked={onServerToo} />
      {t(game.yours_alone ? 'pages.forget.delete' : 'pages.forget.erase')}
    </label>
  {/if}
  <Alert error={task.error} />
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t('shell.cancel')}</button>
    <button type="button" class="button danger" onclick={confirm}>
      {t(onServerToo && game.yours_alone ? 'pages.forget.delete.confirm' : 'pages.forget.confirm')}
    </button>
  {/snippet}
</Dialog>

<style>
  label {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: 44px;
    margin-top: var(--space-3);
  }
  input {
    flex: none;
  }
</style>
