<!-- @component With nothing chosen: the cards that can be used, and the display. -->
<script lang="ts">
  import PersonalityCard from '../../cards/PersonalityCard.svelte';
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Cards from './Cards.svelte';
  import Sheet from './Sheet.svelte';

  const desk = useDesk();
  const yours = $derived(desk.onTurn && !desk.scene.playing);
  const usable = $derived(
    Object.values(Object.groupBy(desk.opening('use'), (option) => option.item!)).map(
      (uses) => uses!.find((use) => !use.refusal) ?? uses![0]!,
    ),
  );
  const recruits = $derived(desk.opening('recruit').filter((option) => !option.refusal));
</script>

<Sheet
  title={t(yours ? 'table.idle.yours' : 'table.display')}
  lead={yours ? t('table.idle.lead') : undefined}
  topic={yours ? 'rule:time' : 'action:recruit'}
>
  {#if yours && usable.length > 0}
    <h3>{t('table.idle.usable')}</h3>
    <Cards options={usable} />
  {/if}
  {#if yours}<h3>{t('table.display')}</h3>{/if}
  {#if yours && recruits.length > 0}
    <Cards options={recruits} />
  {:else}
    {#each desk.view.display as id (id)}
      <PersonalityCard {id} components={desk.components} />
    {:else}
      <p class="muted">{t('table.none')}</p>
    {/each}
  {/if}
</Sheet>
