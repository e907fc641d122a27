<!-- @component One feat in a list: what it asks, and when it was earned or how far along it is. -->
<script lang="ts">
  import { t } from '../i18n';
  import FeatMark from './FeatMark.svelte';
  import type { Feat } from './feats';

  let { feat, dated = true }: { feat: Feat; dated?: boolean } = $props();

  const { id, by, done, of } = $derived(feat);
</script>

<li data-feat={id} data-earned={by !== null}>
  <FeatMark {id} earned={by !== null} />
  <div>
    <strong>{t(`feat.${id}`)}</strong>
    <p>{t(`feat.${id}.how`, { of })}</p>
    {#if by && dated}
      <small class="earned">{t('record.feats.earned', { when: by.updated })}</small>
    {:else if !by && of > 1}
      <label>
        <progress value={done} max={of}></progress>
        <small>{t('record.of', { done, of })}</small>
      </label>
    {/if}
  </div>
</li>

<style>
  li,
  label {
    display: flex;
    gap: var(--space-3);
  }
  div {
    flex: 1;
    min-width: 0;
  }
  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
  .earned {
    color: var(--text-good);
    font-weight: 700;
  }
  label {
    gap: var(--space-2);
    align-items: center;
    max-width: 13rem;
    white-space: nowrap;
  }
</style>
