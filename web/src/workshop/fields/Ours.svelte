<!-- @component Marks a number as our own. An owner presses it to say that the box agrees. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import { getDraft } from '../draft.svelte';
  import type { Path } from '../pack';
  import { placeOf } from '../words';

  let { path }: { path: Path } = $props();

  const draft = getDraft();
  const standing = $derived(draft.standing(path));
</script>

{#if standing}
  <button
    type="button"
    class={standing}
    aria-label="{t(`workshop.ours.${standing}`)}: {placeOf(path)}"
    title={t(`workshop.ours.${standing}.about`)}
    onclick={() => draft.check(path, standing === 'ours')}
  >
    {#if standing === 'checked'}<Icon name="check" size={10} />{/if}
    {t(`workshop.ours.${standing}`)}
  </button>
{/if}

<style>
  button {
    flex: none;
    min-height: 24px;
    padding: 0 7px;
    border: 1px dashed var(--text-accent);
    border-radius: 999px;
    background: none;
    color: var(--text-accent);
    font-size: var(--text-xs);
    white-space: nowrap;
    cursor: pointer;
  }
  button:hover {
    background: var(--wash);
  }
  .checked {
    border: 1px solid transparent;
    color: var(--text-good);
  }
</style>
