<!-- @component Picking hexes for a personality: tiles to turn up, or farms to restore. -->
<script lang="ts">
  import { list, t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Drafting from './Drafting.svelte';

  const desk = useDesk();
  const { draft } = desk;
  const prompt = $derived(draft.asking?.prompt);
  const step = $derived(desk.step === 'scout' ? 'scout' : 'restore');
  const hexes = $derived(draft.picked.flatMap((option) => option.hex ?? []));
  const stopping = $derived(hexes.length === 0 && draft.plan?.commit);
</script>

<Drafting
  title={t(`table.${step}.title`)}
  lead={t(`table.${step}.lead`, { left: prompt && 'left' in prompt ? prompt.left : 0 })}
  confirm={stopping
    ? t('table.stop')
    : t(`table.${step}.confirm`, { hexes: list(hexes), count: hexes.length })}
/>
