<!-- @component A page that is on its way. It shows only if the wait is long enough to notice. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Bar from './Bar.svelte';
</script>

<Bar />
<main aria-busy="true">
  <Icon name="compass" size={56} />
  <p role="status">{t('shell.loading')}</p>
</main>

<style>
  main {
    display: grid;
    gap: var(--space-2);
    place-content: center;
    justify-items: center;
    min-height: 70dvh;
    color: var(--text-soft);
    animation: appear 200ms 400ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
