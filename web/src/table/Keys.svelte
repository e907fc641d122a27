<script lang="ts">
  import { t } from '../i18n';
</script>

<p class="muted">{t('table.keys')}</p>

<style>
  p {
    margin-top: var(--space-2);
    font-size: var(--text-s);
  }
  @media (pointer: coarse) {
    p {
      display: none;
    }
  }
</style>
