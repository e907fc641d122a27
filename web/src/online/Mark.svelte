<!-- @component On a seat's plaque: whether its player is here. -->
<script lang="ts">
  import { t } from '../i18n';
  import Lamp from './Lamp.svelte';
  import { useParty } from './party.svelte';

  let { seat }: { seat: number } = $props();

  const party = useParty();
  const place = $derived(party.places[seat]!);
</script>

{#if place.mine}<small>{t('online.you')}</small>{/if}
{#if !place.bot || place.lent}
  <Lamp
    lit={place.here}
    label={t(place.here ? 'online.is_here' : 'online.is_away', { name: place.name })}
  />
{/if}
