<!-- @component A link to copy or select, and a line that says which was done. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';

  let { link, label }: { link: string; label: string } = $props();

  let field: HTMLInputElement;
  let last = $state.raw<{ link: string; outcome: 'copied' | 'selected' }>();
  const outcome = $derived(last?.link === link ? last.outcome : null);

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      last = { link, outcome: 'copied' };
    } catch {
      // A page served over plain HTTP to another machine has no clipboard.
      last = { link, outcome: 'selected' };
    }
  }
</script>

<div class="row">
  <input
    bind:this={field}
    readonly
    value={link}
    aria-label={label}
    onfocus={() => field.select()}
  />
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
  small:empty {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
