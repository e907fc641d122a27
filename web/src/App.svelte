<script lang="ts">
  import { t } from './i18n';
</script>

<main>
  <h1>AuZtralia</h1>
  <p>{t('language.label')}</p>
</main>
