<!-- @component A sheet for a draft: under it stand the cost, what follows, and the way to confirm. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import { useDesk } from '../desk.svelte';
  import Bill from './Bill.svelte';
  import Sheet from './Sheet.svelte';
  import Threat from './Threat.svelte';

  interface Props {
    title: string;
    topic?: string;
    lead?: string;
    /** The word on the button. */
    confirm: string;
    onconfirm?: () => void;
    children?: Snippet;
  }
  let { title, topic, lead, confirm, onconfirm, children }: Props = $props();

  const desk = useDesk();
  const { draft } = desk;
  const ready = $derived(draft.waiting || Boolean(draft.plan?.commit));
  // The last bill stays until the next arrives, so that nothing jumps under the pointer.
  const cost = $derived(draft.latest?.cost);
</script>

<Sheet {title} {topic} {lead} onclose={desk.onTurn ? () => desk.cancel() : undefined} {children}>
  {#snippet foot()}
    {#if cost && ready}<Bill {cost} />{/if}
    <div class="buttons">
      {#if desk.onTurn || draft.picked.length > 0}
        <button class="button" onclick={() => desk.back()}>{t('table.back')}</button>
      {/if}
      <button
        class="button primary"
        data-confirm
        aria-disabled={!ready}
        aria-busy={draft.waiting}
        onclick={() => {
          if (!ready) return;
          onconfirm?.();
          void desk.confirm();
        }}
      >
        {confirm}
      </button>
    </div>
    {#if cost && ready}<Threat />{/if}
  {/snippet}
</Sheet>

<style>
  .buttons {
    display: flex;
    gap: 6px;
  }
  .primary {
    flex: 1;
  }
</style>
