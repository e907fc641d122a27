<!-- @component A link to another page. Its messages are under that page's name. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { href } from '../../shell/router.svelte';

  let { to, about }: { to: 'workshop' | 'companion'; about: string } = $props();
</script>

<section aria-labelledby={to}>
  <h2 id={to}>{t(`${to}.title`)}</h2>
  <p class="muted">{about}</p>
  <a class="button" href={href(`/${to}`)}>{t(`${to}.open`)}</a>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  .button {
    margin-top: auto;
  }
</style>
