<!-- @component The page on which packs are made. Its address names the pack that is open, or
  what a new scenario begins from. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getToolkit } from '../api/packs';
  import { t } from '../i18n';
  import Loaded from '../shell/Loaded.svelte';
  import { go, route } from '../shell/router.svelte';
  import Waiting from '../shell/Waiting.svelte';
  import EditorLayout from './EditorLayout.svelte';
  import { lastOpened, usualPackId, workshopAddress } from './saved';
  import { beginningIn } from './scenario/beginning';

  const query = new URLSearchParams(route.query);
  const id = /^\w{1,20}$/.exec(query.get('pack') ?? '')?.[0];
  const begin = beginningIn(query);

  onMount(() => {
    if (id) lastOpened.value = id;
    else if (!begin) go(workshopAddress(usualPackId()), { replace: true });
  });
</script>

{#if id}
  <Loaded title={t('workshop.title')} load={getToolkit}>
    {#snippet children(toolkit)}<EditorLayout {id} {toolkit} />{/snippet}
  </Loaded>
{:else if begin}
  <Loaded title={t('workshop.title')} load={begin}><Waiting /></Loaded>
{/if}
