<!-- @component The way into the workshop. -->
<script lang="ts">
  import { t } from '../../i18n';
</script>

<section class="panel" aria-labelledby="workshop">
  <h2 id="workshop">{t('workshop.title')}</h2>
  <p class="muted">{t('workshop.home')}</p>
  <a class="button" href="/workshop">{t('workshop.open')}</a>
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
