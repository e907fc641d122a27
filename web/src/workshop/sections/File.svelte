<!-- @component The pack as a file: its title, opening another, and its text to edit by hand. -->
<script lang="ts">
  import { readPack, type Fault } from '../../api/packs';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { stored } from '../../shell/stored.svelte';
  import { Task } from '../../shell/task.svelte';
  import { getDraft } from '../draft.svelte';
  import FaultList from '../FaultList.svelte';
  import Notes from '../fields/Notes.svelte';
  import type { PackData } from '../pack';

  const draft = getDraft();
  const task = new Task();
  /** Text that has been typed or opened, but that the forms don't show yet. */
  const typed = stored('auztralia.workshop.text', '');
  let refused = $state.raw<Fault[]>([]);
  let picker: HTMLInputElement;
  let editor: HTMLTextAreaElement;

  function open(file: Blob | undefined) {
    if (!file) return;
    void task.run(async () => {
      const { text, pack, checked, faults } = await readPack(file);
      if (pack) draft.replace({ pack: pack as PackData, checked });
      [typed.value, refused] = pack ? ['', []] : [text, faults];
    });
  }

  function picked() {
    open(picker.files?.[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = '';
  }

  function discard() {
    [typed.value, refused] = ['', []];
  }

  function select({ line }: Fault) {
    if (!line) return;
    const lines = editor.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    editor.focus();
    editor.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    editor.scrollTop = (editor.scrollHeight * (line - 4)) / lines.length;
  }
</script>

<div class="strip top">
  <label class="field" data-key="name">
    <span class="eyebrow">{t('workshop.pack_title')}</span>
    <input
      value={draft.pack.name}
      maxlength="60"
      autocomplete="off"
      oninput={(event) => draft.set(['name'], event.currentTarget.value, 'name')}
    />
  </label>
  <button type="button" class="button" onclick={() => picker.click()}>
    <Icon name="upload" />
    {t('workshop.import')}
  </button>
  <input bind:this={picker} type="file" hidden onchange={picked} />
  <button type="button" class="button" onclick={() => (discard(), draft.replace())}>
    <Icon name="reset" />
    {t('workshop.afresh')}
  </button>
</div>
<Notes faults={draft.faultsUnder(['name'])} />
<Alert error={task.error} />
{#if refused.length}
  <p role="alert">{t('workshop.refused')}</p>
  <div class="refused"><FaultList faults={refused} inFile onpick={select} /></div>
{/if}
<textarea
  bind:this={editor}
  value={typed.value || draft.text}
  aria-label={t('workshop.text')}
  spellcheck="false"
  autocapitalize="off"
  oninput={(event) => (typed.value = event.currentTarget.value || ' ')}></textarea>
{#if typed.value}
  <div class="strip">
    <button type="button" class="button primary" onclick={() => open(new Blob([typed.value]))}>
      {t('workshop.apply')}
    </button>
    <button type="button" class="button" onclick={discard}>{t('workshop.discard')}</button>
  </div>
{/if}

<style>
  .top {
    align-items: end;
  }
  .field {
    flex: 1 1 16rem;
  }
  .refused {
    flex: none;
    max-height: 13rem;
    overflow: auto;
  }
  textarea {
    flex: 1 0 14rem;
    font:
      var(--text-s) / 1.45 ui-monospace,
      monospace;
    white-space: pre;
    resize: none;
  }
</style>
