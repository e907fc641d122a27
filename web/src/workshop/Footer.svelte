<!-- @component Whether the pack can be played, and the buttons to play and export it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Fault } from '../api/packs';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import { saveFile } from '../shell/download';
  import { explain } from '../shell/errors';
  import { go } from '../shell/router.svelte';
  import { store } from '../shell/stored.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import { usePackEditor } from './editor.svelte';
  import { idFor } from './entries';
  import { subjectOf } from './entries';
  import FaultList from './FaultList.svelte';
  import { sectionOf } from './sections';
  import { causeOf } from './words';

  const editor = usePackEditor();
  let listing = $state(false);

  async function play() {
    await editor.check();
    if (!editor.upToDate) return;
    const board = editor.pack.scenario?.board ?? editor.chosen('boards');
    if (editor.faults.length) listing = true;
    else go(`/new?pack=${editor.id}&board=${encodeURIComponent(board)}`);
  }

  /** A faulty pack can be exported too, unless the file would lack something that was typed. */
  async function download() {
    await editor.check();
    if (!editor.upToDate) return;
    listing = editor.work.typos.length > 0 || !editor.text;
    if (listing) return;
    const file = new Blob([editor.text], { type: 'application/toml' });
    saveFile(`${idFor(editor.pack.name, [], 'pack')}.toml`, file);
  }

  /** Goes to the field at fault, or to the nearest thing around it that is on the page. */
  async function show({ key: written }: Fault) {
    const key = subjectOf(written);
    const [table, id] = key.map(String);
    listing = false;
    if (editor.work.unread) return editor.go({ section: 'file' });
    editor.go({ section: sectionOf(table).id });
    if (id && (table === 'boards' || table === 'old_one_cards')) editor.go({ [table]: id });
    await tick();
    const found = [key, written]
      .flatMap((path) => path.map((_, last) => CSS.escape(path.slice(0, last + 1).join('.'))))
      .map((start) => document.querySelector(`[data-key="${start}"]`))
      .findLast(Boolean);
    found?.querySelector<HTMLElement>('input, select, textarea')?.focus({ preventScroll: true });
    found?.scrollIntoView({ block: 'center' });
  }
</script>

<footer class="wood on-table">
  <div class="status" role="status" aria-busy={!editor.upToDate && !editor.error}>
    {#if editor.error}
      <button type="button" class="button danger small" onclick={() => editor.check()}>
        {t('workshop.retry')}
      </button>
      <span class="cause">{explain(editor.error)}</span>
    {:else if editor.faults[0]}
      <button type="button" class="button danger" onclick={() => (listing = true)}>
        <Icon name="warning" />
        {t('workshop.faults', { count: editor.faults.length })}
      </button>
      <span class="cause">{causeOf(editor.faults[0])}</span>
    {:else if editor.warnings[0]}
      <button type="button" class="button" onclick={() => (listing = true)}>
        <Icon name="info" />
        {t('workshop.warnings', { count: editor.warnings.length })}
      </button>
      <span class="cause">{causeOf(editor.warnings[0])}</span>
    {:else if editor.text && !editor.work.unread}
      <strong><Icon name="check" /> {t('workshop.sound')}</strong>
      {#if !store.problem}<span class="cause">{t('workshop.kept')}</span>{/if}
    {/if}
  </div>
  <button type="button" class="button" onclick={download}>
    <Icon name="download" />
    {t('workshop.export')}
  </button>
  <button type="button" class="button primary" onclick={play}>
    <Icon name="play" />
    {t('workshop.play')}
  </button>
</footer>

{#if listing && editor.faults.length + editor.warnings.length}
  {const { faults, warnings } = $derived(editor)}
  <Dialog
    title={faults.length
      ? t('workshop.faults', { count: faults.length })
      : t('workshop.warnings', { count: warnings.length })}
    onclose={() => (listing = false)}
  >
    <FaultList
      faults={faults.length ? faults : warnings}
      inFile={editor.work.unread}
      warning={!faults.length}
      onpick={show}
    />
  </Dialog>
{/if}

<style>
  footer,
  .status {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
  footer {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--brass-dark);
    white-space: nowrap;
  }
  .status {
    flex: 1;
    min-width: 0;
  }
  strong {
    color: var(--text-good);
  }
  .cause {
    overflow: hidden;
    color: var(--text-soft);
    font-size: var(--text-s);
    text-overflow: ellipsis;
  }
  @media (max-width: 600px) {
    footer {
      gap: var(--space-2);
      padding-inline: var(--space-2);
    }
    .button {
      padding-inline: 10px;
    }
    .cause {
      display: none;
    }
  }
</style>
