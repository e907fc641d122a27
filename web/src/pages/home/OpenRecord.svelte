<!-- @component Opens a record or a scenario that is chosen, or dropped anywhere on the page. -->
<script lang="ts">
  import { openRecord } from '../../api';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { Task } from '../../shell/task.svelte';
  import { handToNewGame, isPackFile } from '../../workshop/handing';

  const task = new Task();
  let section: HTMLElement | undefined;
  let picker: HTMLInputElement;
  let file: File | undefined;
  // Entering one element comes before leaving the last, so this is 0 only outside the window.
  let dragDepth = $state(0);
  const soundMoves = $derived(
    task.error?.code === 'record_move' ? Number(task.error.params.number) - 1 : null,
  );

  async function open(chosen: File | undefined, moves?: number) {
    if (!chosen) return;
    if (await isPackFile(chosen)) return handToNewGame(chosen);
    file = chosen;
    await task.start(() => openRecord(chosen, moves));
    if (task.error) section?.scrollIntoView({ block: 'center' });
  }

  function picked() {
    void open(picker.files?.[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = '';
  }

  function withFiles(handle: (event: DragEvent) => void = () => {}) {
    return (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      handle(event);
    };
  }
</script>

<svelte:window
  ondragenter={withFiles(() => dragDepth++)}
  ondragleave={withFiles(() => dragDepth--)}
  ondragover={withFiles()}
  ondrop={withFiles((event) => {
    dragDepth = 0;
    void open(event.dataTransfer?.files[0]);
  })}
/>

<section aria-labelledby="open-record" bind:this={section}>
  <h2 id="open-record">{t('pages.open')}</h2>
  <p class="muted">{t('pages.open.about')}</p>
  <Alert error={task.error}>
    {#if soundMoves !== null}
      <button type="button" class="button primary" onclick={() => open(file, soundMoves)}>
        {t('pages.open.resume', { moves: soundMoves })}
      </button>
    {/if}
  </Alert>
  <input type="file" hidden bind:this={picker} onchange={picked} />
  <button type="button" class="button choose" onclick={() => picker.click()}>
    <Icon name="upload" />
    {t('pages.open.choose')}
  </button>
</section>

{#if dragDepth > 0}
  <div class="drop display"><Icon name="upload" size={64} /> {t('pages.open.drop')}</div>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  .choose {
    margin-top: auto;
  }
  .drop {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    gap: var(--space-3);
    place-content: center;
    justify-items: center;
    outline: 3px dashed var(--brass);
    outline-offset: -24px;
    background: rgb(17 30 26 / 88%);
    color: var(--brass-light);
    font-size: var(--text-xl);
    pointer-events: none;
  }
</style>
