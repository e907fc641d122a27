<!-- @component The solo game's refresh of the display: discard some cards, then take one. -->
<script lang="ts">
  import { nameOf } from '../../art/names';
  import { list, t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Cards from './Cards.svelte';
  import Drafting from './Drafting.svelte';

  const desk = useDesk();
  const { draft } = desk;
  const step = $derived(desk.step === 'take' ? 'take' : 'discard');
  const discarded = $derived(draft.picked.filter((option) => option.verb === 'discard'));
</script>

<Drafting
  title={t('table.refresh.title')}
  topic="rule:solo"
  lead={t(`table.refresh.${step}`)}
  confirm={step === 'take'
    ? t('table.action.recruit')
    : t('table.refresh.confirm', { count: discarded.length })}
>
  {#if discarded.length > 0}
    <p><s>{list(discarded.map((option) => nameOf('personality', option.item!)))}</s></p>
  {/if}
  <Cards options={draft.options(step).filter((option) => step === 'take' || !draft.has(option))} />
</Drafting>
