<!-- @component The link to a game's deal. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getDeal } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Dialog from '../theme/Dialog.svelte';
  import Alert from './Alert.svelte';
  import { dealPath } from './deals';
  import { Task } from './task.svelte';

  let { id, onclose }: { id: string; onclose: () => void } = $props();

  const task = new Task();
  let link = $state('');
  let field = $state<HTMLInputElement>();
  let outcome = $state<'copied' | 'selected' | null>(null);

  onMount(() => {
    void task.run(async () => (link = location.origin + dealPath(await getDeal(id))));
  });

  async function copy() {
    field?.select();
    try {
      await navigator.clipboard.writeText(link);
      outcome = 'copied';
    } catch {
      // A page served over plain HTTP to another machine has no clipboard.
      outcome = 'selected';
    }
  }
</script>

<Dialog title={t('shell.share')} {onclose}>
  <div class="share">
    <Alert error={task.error} />
    {#if link}
      <p>{t('shell.share.about')}</p>
      <div class="row">
        <input bind:this={field} readonly value={link} aria-label={t('shell.share.link')} />
        <button type="button" class="button primary" onclick={copy}>
          <Icon name={outcome === 'copied' ? 'check' : 'copy'} />
          {t('shell.share.copy')}
        </button>
      </div>
      <small role="status">{outcome ? t(`shell.share.${outcome}`) : ''}</small>
    {/if}
  </div>
</Dialog>

<style>
  .share {
    display: grid;
    gap: var(--space-3);
  }
  .row {
    display: flex;
    gap: var(--space-2);
  }
  input {
    flex: 1;
    width: 0;
  }
  small {
    min-height: 1.4em;
  }
</style>
