<!-- @component Takes an archive, and says what became of it. -->
<script lang="ts">
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { Task } from '../shell/task.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import { readArchive } from './format';
  import { FaultyEntry, merge, type Outcome } from './importing';

  let { onchange, onclose }: { onchange: () => void; onclose: () => void } = $props();

  const task = new Task();
  let picker: HTMLInputElement;
  let share = $state(0);
  let outcome = $state.raw<Outcome | null>(null);

  async function picked() {
    const file = picker.files?.[0];
    // Otherwise the same file could not be chosen again.
    picker.value = '';
    if (!file) return;
    [outcome, share] = [null, 0];
    await task.run(async () => {
      outcome = await merge(await readArchive(file), (done, count) => (share = done / count));
    });
    onchange();
  }
</script>

<Dialog title={t('archive.import')} {onclose}>
  <div>
    {#if outcome}
      <div role="status" data-imported>
        <p><b>{t('archive.import.added', { games: outcome.games, packs: outcome.packs })}</b></p>
        {#each ['results', 'known', 'differing', 'elsewhere'] as const as fate (fate)}
          {#if outcome[fate] > 0}<p>{t(`archive.import.${fate}`, { count: outcome[fate] })}</p>{/if}
        {/each}
      </div>
    {:else}
      <p>{t('archive.import.about')}</p>
    {/if}
    {#if task.busy}<progress value={share} aria-label={t('archive.import')}></progress>{/if}
    {#if task.error instanceof FaultyEntry}
      <p><b>{t('archive.import.faulty', task.error.entry)}</b></p>
    {/if}
    <Alert error={task.error} />
    <input type="file" hidden bind:this={picker} onchange={picked} />
  </div>
  {#snippet footer()}
    {#if outcome}
      <button class="button primary" onclick={onclose}>{t('archive.import.done')}</button>
    {:else}
      <button
        class="button primary"
        aria-busy={task.busy}
        onclick={() => task.busy || picker.click()}
      >
        {t('pages.open.choose')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }
</style>
