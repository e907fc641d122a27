<script lang="ts">
  import { t } from '../i18n';
  import { useParty } from './party.svelte';
  import Switch from './Switch.svelte';

  const { alerts } = useParty();
</script>

<Switch
  label={t('online.alerts')}
  about={t(`online.alerts.${alerts.state}`)}
  on={alerts.on}
  disabled={['insecure', 'unsupported', 'blocked'].includes(alerts.state)}
  onchange={(on) => alerts.turn(on).catch(() => undefined)}
/>
