<script lang="ts">
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Choice from './Choice.svelte';
  import Drafting from './Drafting.svelte';
  import Foe from './Foe.svelte';

  const desk = useDesk();
</script>

<Drafting
  title={t('table.action.attack')}
  topic="action:attack"
  lead={t('table.attack.lead')}
  confirm={t('table.muster.confirm')}
>
  {#each desk.opening('attack').filter((option) => !option.refusal) as option (option.hex)}
    <Choice {option}>
      <span class="tiles">
        {#each desk.view.old_ones.filter((tile) => tile.hex === option.hex) as tile (tile.id)}
          <Foe {tile} />
        {/each}
      </span>
    </Choice>
  {/each}
</Drafting>

<style>
  .tiles {
    display: grid;
    flex: 1;
    gap: 3px;
  }
</style>
