<!-- @component Mount it once. Its pages are fetched when it is first opened. -->
<script lang="ts">
  import { t } from '../i18n';
  import Dialog from '../theme/Dialog.svelte';
  import { reference } from './reference.svelte';
</script>

{#if reference.isOpen}
  <Dialog title={t('reference.title')} wide onclose={() => reference.close()}>
    {#await Promise.all([import('./Book.svelte'), reference.components()])}
      <p class="waiting muted">{t('reference.loading')}</p>
    {:then [{ default: Book }, components]}
      <Book {components} topic={reference.topic} />
    {:catch}
      <p role="alert">{t('reference.failed')}</p>
    {/await}
  </Dialog>
{/if}

<style>
  .waiting {
    height: 100dvh;
    max-height: 40rem;
  }
</style>
