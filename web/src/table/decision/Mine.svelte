<script lang="ts">
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Drafting from './Drafting.svelte';
  import MineChoice from './MineChoice.svelte';

  const desk = useDesk();
</script>

<Drafting
  title={t('table.action.mine')}
  topic="action:mine"
  lead={t('table.about.mine')}
  confirm={t('table.mine.confirm')}
>
  {#each desk.opening('mine').filter((option) => !option.refusal) as option (option.moves[0])}
    <MineChoice {option} />
  {/each}
</Drafting>
