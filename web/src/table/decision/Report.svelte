<!-- @component How a combat ended. It stays until the player moves on. -->
<script lang="ts">
  import Good from '../../art/Good.svelte';
  import { nameOf } from '../../art/names';
  import Token from '../../art/Token.svelte';
  import { list, t } from '../../i18n';
  import type { CombatStory } from '../combats';
  import { useDesk } from '../desk.svelte';
  import { forceText } from '../forces';
  import LastCard from './LastCard.svelte';
  import Sheet from './Sheet.svelte';

  /** It is `brief` when the next decision stands under it. */
  let { story, brief }: { story: CombatStory; brief: boolean } = $props();

  const desk = useDesk();
  const { hex, seat, defence } = $derived(story.began);
  const cleared = $derived(story.ended?.outcome === 'cleared');
  const title = $derived.by(() => {
    if (defence) return cleared ? 'held' : 'fell';
    return cleared && story.destroyed.length === 0 ? 'harmless' : story.ended?.outcome;
  });
  const lost = $derived(forceText(story.lost));
  const monsters = (kinds: string[]) => list(kinds.map((kind) => nameOf('old_one', kind)));
</script>

{#snippet foot()}
  <button class="button primary" data-continue onclick={() => desk.dismissReport()}>
    {t(desk.table.over ? 'table.over.scores' : 'table.continue')}
  </button>
{/snippet}

<div role="status" data-report>
  <Sheet
    title={t(`table.report.${title}`, { hex })}
    tone={cleared ? 'good' : story.ended?.outcome === 'withdrawn' ? undefined : 'danger'}
    onclose={brief ? () => desk.dismissReport() : undefined}
    foot={brief ? undefined : foot}
  >
    {#each story.destroyed as { tile, kind, trophy, shares } (tile)}
      <p class="prize">
        <Token {kind} size={34} decorative />
        <span>
          {t(trophy === null ? 'table.report.shared' : 'table.report.trophy', {
            name: nameOf('old_one', kind),
          })}
        </span>
        <Good
          kind="vp"
          amount={`+${trophy === null ? (shares[seat] ?? 0) : desk.components.old_ones[kind]!.vp}`}
        />
      </p>
    {/each}
    {#if story.fled.length > 0}<p>{t('table.report.fled', { names: monsters(story.fled) })}</p>{/if}
    {#if Object.keys(story.began.force).length === 0}
      <p>{t('table.report.no_army')}</p>
    {:else if story.cards > 0}
      <p>
        {t('table.report.cards', { cards: story.cards, damage: story.damage })}
        {lost ? t('table.report.lost', { units: lost }) : t('table.report.whole')}
        {#if story.ended?.outcome === 'madness'}{t('table.report.madness_why')}{/if}
        {#if story.healed.length > 0}
          {t('table.report.healed', { names: monsters(story.healed) })}
        {/if}
      </p>
    {/if}
    {#if !brief}<LastCard {story} />{/if}
  </Sheet>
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
