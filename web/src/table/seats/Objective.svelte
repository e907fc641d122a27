<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { nameOf } from '../../art/names';
  import { objectiveText } from '../../cards/text';
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Plaque from './Plaque.svelte';

  let { id }: { id: string } = $props();

  const desk = useDesk();
  const face = $derived(desk.components.objectives[id]!);
  const { count, met } = $derived(desk.outlook.objective!);
</script>

<Plaque title={nameOf('objective', id)} colour="var(--brass)">
  {#snippet mark()}<Icon name={id} group="objective" size="1.4em" />{/snippet}
  {#snippet aside()}
    <span class={['chip', { good: met, danger: !met && face.keep_out }]}>
      {#if met}<Icon name="check" />{/if}
      {#if face.keep_out}
        {t(met ? 'table.objective.holding' : 'table.objective.breached')}
      {:else}
        {count} / {face.at_least}
      {/if}
    </span>
  {/snippet}
  <p>{objectiveText(face)}</p>
</Plaque>
