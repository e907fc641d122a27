<script lang="ts">
  import { t } from '../../i18n';
  import { explain } from '../../shell/errors';
  import { useDesk } from '../desk.svelte';
  import { refusalOf } from '../offers';
  import Sheet from './Sheet.svelte';

  const desk = useDesk();
  const action = $derived(desk.action ?? 'rail');
  const refusal = $derived(refusalOf(desk.table.guide, action));
</script>

<Sheet
  title={t(`table.action.${action}`)}
  topic={`action:${action}`}
  lead={t(`table.about.${action}`)}
  onclose={() => desk.cancel()}
>
  <p role="status"><b>{refusal && explain(refusal)}</b></p>
  {#snippet foot()}
    <button class="button primary" onclick={() => desk.cancel()}>{t('table.another')}</button>
  {/snippet}
</Sheet>
