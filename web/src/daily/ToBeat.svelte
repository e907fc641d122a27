<!-- @component At the table: the margins to beat, and the one that the game is heading for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import { shortened } from '../shell/seatName';
  import { signed } from '../shell/signed';
  import { useTableUi } from '../table/ui.svelte';
  import { Targets } from './targets.svelte';
  import { senderOf } from './wording';

  const ui = useTableUi();
  const targets = new Targets(ui.table.id);
  const { daily, par, attempt, challenge, task } = $derived(targets);
  const { projection } = $derived(ui.projector);

  // If the server was out of reach, ask again after the next move.
  $effect(() => {
    void ui.table.version;
    untrack(() => task.error && targets.find());
  });
</script>

{#if (daily || challenge) && !ui.combatInFront}
  <section class="on-table" aria-label={t('daily.to_beat')} title={t('daily.margin.about')}>
    <Icon name="flag" />
    {#if challenge}
      <span class="chip brass">
        {t('challenge.to_beat', { name: shortened(senderOf(challenge), 14) })}
        <b>{signed(challenge.margin)}</b>
      </span>
    {/if}
    {#if daily}
      <span class="chip brass">{t('daily.par')} <b>{par === null ? '…' : signed(par)}</b></span>
      {#if !attempt}<span class="chip">{t('daily.practice')}</span>{/if}
    {/if}
    {#if projection}
      <small>
        {t('daily.heading_for', { margin: signed(projection.scores[0]! - projection.old_ones) })}
      </small>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding-inline: var(--space-1);
    color: var(--brass-light);
  }
  small {
    margin-inline-start: auto;
    font-size: var(--text-s);
  }
</style>
