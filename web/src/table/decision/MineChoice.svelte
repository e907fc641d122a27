<script lang="ts">
  import type { Option } from '../../api';
  import Good from '../../art/Good.svelte';
  import { nameOf } from '../../art/names';
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Choice from './Choice.svelte';

  let { option }: { option: Option } = $props();

  const desk = useDesk();
  const [hex, kind] = $derived([option.hex!, option.item!]);
  const { resources, vp_tokens: tokens } = $derived(desk.table.view);
</script>

<Choice {option}>
  <Good {kind} amount={kind === 'vp' ? tokens[hex] : resources[hex]?.[kind]} />
  {t('table.mine.option', { resource: nameOf('resource', kind), hex })}
</Choice>
