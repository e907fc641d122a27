<!-- @component How a combat ended. It stays until the player moves on. -->
<script lang="ts">
  import Good from '../../art/Good.svelte';
  import { nameOf } from '../../art/names';
  import Token from '../../art/Token.svelte';
  import { list, t } from '../../i18n';
  import { eventText } from '../../log/wording';
  import { verdictOf, type CombatSummary } from '../../scene/combat/summary';
  import { useTableUi } from '../ui.svelte';
  import { forceText } from '../forces';
  import LastCard from './LastCard.svelte';
  import DecisionPanel from './DecisionPanel.svelte';

  /** It is `brief` when the next decision stands under it. */
  let { summary, brief }: { summary: CombatSummary; brief: boolean } = $props();

  const ui = useTableUi();
  const { hex, seat } = $derived(summary.began);
  const cleared = $derived(summary.ended?.outcome === 'cleared');
  const outcome = $derived(t(`table.report.${verdictOf(summary)}`, { hex }));
  const shared = $derived(ui.table.mine.length > 1);
  const lost = $derived(forceText(summary.lost));
  const monsters = (tiles: { kind: string }[]) =>
    list(tiles.map(({ kind }) => nameOf('old_one', kind)));
</script>

{#snippet foot()}
  <button class="button primary" data-continue onclick={() => ui.dismissReport()}>
    {t(ui.table.over ? ui.toEndingKey : 'table.continue')}
  </button>
{/snippet}

<div role="status" data-report>
  <DecisionPanel
    title={shared ? t('table.report.whose', { name: ui.names[seat], outcome }) : outcome}
    tone={cleared ? 'good' : summary.ended?.outcome === 'withdrawn' ? undefined : 'danger'}
    onclose={brief ? () => ui.dismissReport() : undefined}
    foot={brief ? undefined : foot}
  >
    {#each summary.destroyed as { tile, kind, trophy, shares } (tile)}
      <p class="prize">
        <Token {kind} size={34} decorative />
        <span>
          {t(trophy === null ? 'table.report.shared' : 'table.report.trophy', {
            name: nameOf('old_one', kind),
          })}
        </span>
        <Good
          kind="vp"
          amount={`+${trophy === null ? (shares[seat] ?? 0) : ui.components.old_ones[kind]!.vp}`}
        />
      </p>
    {/each}
    {#each summary.rewards as reward (reward)}
      <p>{eventText([reward], { names: ui.names, components: ui.components, implied: seat })}</p>
    {/each}
    {#if summary.fled.length > 0}<p>
        {t('table.report.fled', { names: monsters(summary.fled) })}
      </p>{/if}
    {#if Object.keys(summary.began.force).length === 0}
      <p>{t('table.report.no_army')}</p>
    {:else if summary.cards > 0}
      <p>
        {t('table.report.cards', { cards: summary.cards, damage: summary.damage })}
        {lost ? t('table.report.lost', { units: lost }) : t('table.report.whole')}
        {#if summary.ended?.outcome === 'madness'}{t('table.report.madness_why')}{/if}
        {#if summary.healed.length > 0}
          {t('table.report.healed', { names: monsters(summary.healed) })}
        {/if}
      </p>
    {/if}
    {#if !brief}<LastCard {summary} />{/if}
  </DecisionPanel>
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
  }
  .prize {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-weight: 700;
  }
  .prize span {
    flex: 1;
  }
</style>
