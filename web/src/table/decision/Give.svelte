<script lang="ts">
  import PersonalityCard from '../../cards/PersonalityCard.svelte';
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Drafting from './Drafting.svelte';
  import Partners from './Partners.svelte';

  const desk = useDesk();
  const prompt = $derived(desk.draft.asking?.prompt);
</script>

<Drafting title={t('table.give.title')} topic="rule:coop" confirm={t('table.confirm')}>
  {#if prompt?.step === 'give' && prompt.card}
    <PersonalityCard id={prompt.card} components={desk.components} />
  {/if}
  <Partners />
</Drafting>
