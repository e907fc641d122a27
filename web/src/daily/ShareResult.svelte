<!-- @component The button that gives a day's result as a few lines for a chat. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import CopyLink from '../shell/CopyLink.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import type { Attempt } from './attempts';
  import { addDays } from './days';
  import { today } from './today';
  import { dailyLink, resultText } from './wording';

  let { attempt, streak }: { attempt: Attempt; streak: number } = $props();

  const { score, par } = $derived(attempt);
  // An older result has no part in what the streak is now.
  const recent = $derived(attempt.day >= addDays(today(), -1));
  let open = $state(false);
</script>

{#if score && par !== null}
  <button type="button" class="button primary" onclick={() => (open = true)}>
    <Icon name="copy" />
    {t('daily.share')}
  </button>
  {#if open}
    <Dialog title={t('daily.share')} onclose={() => (open = false)}>
      <div>
        <p>{t('daily.share.about')}</p>
        <CopyLink
          link={dailyLink(attempt)}
          message={resultText(attempt, score, par, recent ? streak : 0)}
          label={t('daily.share.text')}
        />
      </div>
    </Dialog>
  {/if}
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-3);
  }
</style>
