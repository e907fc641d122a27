<script lang="ts">
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Drafting from './Drafting.svelte';
  import Site from './Site.svelte';

  const desk = useDesk();
  const sites = $derived(desk.table.guide.sites);
  const chosen = $derived(desk.draft.picked[0]?.hex);
  const compared = $derived(desk.hovered !== chosen && desk.hovered! in sites && desk.hovered);
</script>

<Drafting
  title={t('table.port.title')}
  topic="rule:setup"
  lead={chosen ? undefined : t('table.port.lead')}
  confirm={chosen ? t('table.port.confirm', { hex: chosen }) : t('table.port.choose')}
>
  {#if chosen && sites[chosen]}<Site hex={chosen} survey={sites[chosen]} />{/if}
  {#if compared}<Site hex={compared} survey={sites[compared]!} />{/if}
</Drafting>
