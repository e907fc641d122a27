<!-- @component How much of the result was luck, and the turns in which luck did most. -->
<script lang="ts">
  import type { Review } from '../../../api';
  import { t } from '../../../i18n';
  import { signed } from '../../../shell/signed';
  import { useTableUi } from '../../ui.svelte';
  import { reasonsText } from '../wording';

  let { balance }: { balance: NonNullable<Review['balance']> } = $props();

  const ui = useTableUi();
  const solo = ui.names.length === 1;
  const table = solo ? 'solo' : ui.components.rules.cooperative ? 'together' : 'rivals';
  const largest = $derived(Math.max(20, Math.abs(balance.luck), Math.abs(balance.decisions)));
</script>

<section data-balance>
  <h3>{t('coach.review.balance')}</h3>
  <dl>
    {#each ['luck', 'decisions'] as const as part (part)}
      {const points = $derived(balance[part])}
      <dt>{t(`coach.review.balance.${part}`)}</dt>
      <dd>
        <span>
          <i class={{ lost: points < 0 }} style:width="{(50 * Math.abs(points)) / largest}%"></i>
        </span>
        <b>{signed(points)}</b>
      </dd>
    {/each}
  </dl>
  <small>{t('coach.review.balance.note', { table })}</small>
  {#each balance.swings as { step, space, points, events } (step)}
    <p>
      <b>◆ {t('coach.review.swing', { space, lucky: points > 0, points: signed(points) })}</b>
      <br />{reasonsText(events, ui)}
    </p>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 6px;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    margin: 0;
  }
  dd {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 2.6em;
    margin: 0;
    text-align: end;
  }
  span {
    position: relative;
    background: linear-gradient(var(--ink) 0 0) center / 1px 100% no-repeat var(--wash);
  }
  i {
    position: absolute;
    inset: 3px auto 3px 50%;
    background: var(--good);
  }
  .lost {
    inset-inline: auto 50%;
    background: var(--danger);
  }
  small {
    font-size: var(--text-xs);
  }
</style>
