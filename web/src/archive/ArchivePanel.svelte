<!-- @component The way to export and import everything. It says when a backup is due. -->
<script lang="ts">
  import type { Summary } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { isBackupDue } from '../storage/persistence.svelte';

  let { games, onchange }: { games: Summary[]; onchange: () => void } = $props();

  let open = $state<'export' | 'import' | null>(null);
  const due = $derived(isBackupDue());

  function onclose() {
    open = null;
    onchange();
  }
</script>

<section aria-labelledby="archive">
  <h2 id="archive">{t('archive.title')}</h2>
  <p class="muted">{t('archive.about')}</p>
  {#if due}<p class="due" data-backup-due><Icon name="warning" /> {t('archive.due')}</p>{/if}
  <div>
    <button class={['button', { primary: due }]} data-export onclick={() => (open = 'export')}>
      <Icon name="download" />{t('archive.export.short')}
    </button>
    <button class="button" data-import onclick={() => (open = 'import')}>
      <Icon name="upload" />{t('archive.import.short')}
    </button>
  </div>
  {#if open}
    {#await import('./dialogs') then { ExportDialog, ImportDialog }}
      {#if open === 'export'}
        <ExportDialog {games} {onclose} />
      {:else}
        <ImportDialog {onchange} {onclose} />
      {/if}
    {:catch}
      <Alert error={{ code: 'not_loaded' }} />
    {/await}
  {/if}
</section>

<style>
  section,
  div {
    display: flex;
    gap: var(--space-2);
  }
  section {
    flex-direction: column;
  }
  div {
    margin-top: auto;
  }
  button {
    flex: 1;
  }
  .due {
    color: var(--text-danger);
    font-size: var(--text-s);
  }
</style>
