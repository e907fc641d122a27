<!-- @component A link to copy or select, and a line that says which was done. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';

  interface Props {
    link: string;
    label: string;
    /** Lines that are copied with it. */
    message?: string;
  }
  let { link, label, message }: Props = $props();

  let field = $state<HTMLInputElement | HTMLTextAreaElement>();
  let last = $state.raw<{ text: string; outcome: 'copied' | 'selected' }>();
  const text = $derived(message ? `${message}\n${link}` : link);
  const outcome = $derived(last?.text === text ? last.outcome : null);
  const shown = $derived({ readonly: true, 'aria-label': label, onfocus: () => field!.select() });

  async function copy() {
    field!.select();
    try {
      await navigator.clipboard.writeText(text);
      last = { text, outcome: 'copied' };
    } catch {
      // A page served over plain HTTP to another machine has no clipboard.
      last = { text, outcome: 'selected' };
    }
  }
</script>

<div class={['row', { message }]}>
  {#if message}
    <textarea bind:this={field} rows="5" value={text} {...shown}></textarea>
  {:else}
    <input bind:this={field} value={text} {...shown} />
  {/if}
  <button type="button" class="button primary" onclick={copy}>
    <Icon name={outcome === 'copied' ? 'check' : 'copy'} />
    {t('shell.share.copy')}
  </button>
</div>
<small role="status">{outcome ? t(`shell.share.${outcome}`) : ''}</small>

<style>
  .row {
    display: flex;
    gap: var(--space-2);
  }
  input {
    flex: 1;
    width: 0;
  }
  .message {
    flex-direction: column;
  }
  textarea {
    resize: none;
    overflow-wrap: anywhere;
  }
  small:empty {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
