<script lang="ts">
  import Good from '../../art/Good.svelte';
  import Icon from '../../art/Icon.svelte';
  import { nameOf } from '../../art/names';
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Choice from './Choice.svelte';
  import Drafting from './Drafting.svelte';

  const desk = useDesk();
</script>

<Drafting title={nameOf('action', 'buy')} topic="action:buy" confirm={t('table.action.buy')}>
  {#each desk.opening('buy') as option (option.moves[0])}
    {const id = $derived(option.item!)}
    {const { range, capacity, time, flies } = $derived(desk.components.units[id]!)}
    <Choice {option}>
      <Icon name={id} group="unit" size="2em" />
      <span class="unit">
        <b>{t('table.buy.units', { name: nameOf('unit', id), count: option.count })}</b>
        <small>
          {t('table.buy.traits', { range, capacity, time, flies, left: desk.view.supply[id] })}
        </small>
      </span>
      <Good kind="gold" amount={option.price} />
    </Choice>
  {/each}
</Drafting>

<style>
  .unit {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }
</style>
