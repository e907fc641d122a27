<!-- @component Says what an archive holds and what making one costs, and makes it. -->
<script lang="ts">
  import type { Summary } from '../api';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { saveFile } from '../shell/download';
  import { Task } from '../shell/task.svelte';
  import { lastExport } from '../storage/persistence.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import { exportAll, wouldBeMarked } from './exporting';

  let { games, onclose }: { games: Summary[]; onclose: () => void } = $props();

  const task = new Task();
  const running = $derived(games.filter(wouldBeMarked).length);
  const online = $derived(games.filter((game) => game.online && !game.over).length);
  let marking = $state(true);
  let share = $state(0);
  let uncopied = $state(0);

  async function save() {
    uncopied = 0;
    const exported = await exportAll(marking, (done, count) => (share = done / count));
    saveFile(`auztralia-${new Date().toISOString().slice(0, 10)}.json`, exported.file);
    lastExport.value = Date.now();
    uncopied = exported.uncopied;
    if (uncopied === 0) onclose();
  }
</script>

<Dialog title={t('archive.export')} {onclose}>
  <div>
    <p>{t('archive.export.about')}</p>
    {#if online > 0}<p>{t('archive.export.online', { count: online })}</p>{/if}
    {#if running > 0}
      <label class="check">
        <input type="checkbox" bind:checked={marking} disabled={task.busy} />
        {t('archive.export.running', { count: running })}
      </label>
      <small>{t(marking ? 'archive.export.marked' : 'archive.export.unmarked')}</small>
    {/if}
    {#if task.busy}<progress value={share} aria-label={t('archive.export')}></progress>{/if}
    {#if uncopied > 0}
      <p role="status"><b>{t('archive.export.uncopied', { count: uncopied })}</b></p>
    {/if}
    <Alert error={task.error} />
  </div>
  {#snippet footer()}
    {#if !task.busy}<button class="button" onclick={onclose}>
        {t(uncopied > 0 ? 'archive.import.done' : 'shell.cancel')}
      </button>{/if}
    <button class="button primary" aria-busy={task.busy} onclick={() => task.run(save)}>
      {t('archive.export.save')}
    </button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }
</style>
