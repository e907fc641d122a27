<!-- @component Says that a rematch has begun, and on which deal. -->
<script lang="ts">
  import { t } from '../i18n';
  import Notice from './Notice.svelte';
  import { useParty } from './party.svelte';
  import { Rematch } from './rematch.svelte';

  let { sequel, withButton }: { sequel: string; withButton: boolean } = $props();

  const party = useParty();
  const rematch = new Rematch(() => sequel);
  const deal = $derived(rematch.summary ? (rematch.summary.seed_chosen ? '.same' : '.new') : '');
</script>

{#if rematch.exists}
  <Notice icon="flag" text={t(`online.sequel${deal}`)}>
    {#if withButton}
      <button class="button small primary" onclick={() => rematch.follow(party.id)}>
        {t('online.sequel.go')}
      </button>
    {/if}
  </Notice>
{/if}
