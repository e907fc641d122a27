<!-- @component After the end: the scores open by themselves, and can be put aside to see the map. -->
<script lang="ts">
  import Ending from '../../ending/Ending.svelte';
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Review from '../coach/Review.svelte';
  import Sheet from './Sheet.svelte';

  const desk = useDesk();
</script>

<Sheet title={t('table.status.over')} lead={t('table.over.lead')}>
  {#snippet foot()}
    <button class="button primary" onclick={() => (desk.scoresAside = false)}>
      {t('table.over.scores')}
    </button>
  {/snippet}
</Sheet>

{#if !desk.scoresAside}
  <Ending table={desk.table} components={desk.components} onclose={() => (desk.scoresAside = true)}>
    {#snippet extra()}{#if desk.table.source !== 'tutorial'}<Review />{/if}{/snippet}
  </Ending>
{/if}
