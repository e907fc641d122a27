<!-- @component The way into the companion, for the home page. -->
<script lang="ts">
  import { t } from '../i18n';
</script>

<section class="panel" aria-labelledby="companion">
  <h2 id="companion">{t('companion.title')}</h2>
  <p class="muted">{t('companion.about')}</p>
  <a class="button" href="/companion">{t('companion.open')}</a>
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
