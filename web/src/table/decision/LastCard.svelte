<script lang="ts">
  import OldOneCard from '../../cards/OldOneCard.svelte';
  import { t } from '../../i18n';
  import type { CombatStory } from '../combats';
  import { useDesk } from '../desk.svelte';

  let { story }: { story: CombatStory } = $props();

  const desk = useDesk();
  const present = $derived(desk.view.old_ones.filter((tile) => tile.hex === story.began.hex));
</script>

{#if story.last}
  {const { card, covered, force } = $derived(story.last)}
  {const kinds = $derived([...story.last.kinds, ...present.flatMap((tile) => tile.kind ?? [])])}
  <h3>{t('table.combat.card', { number: story.cards, covered })}</h3>
  {#key story.cards}
    <div>
      <OldOneCard
        id={card}
        components={desk.components}
        mode="combat"
        kinds={[...new Set(kinds.length > 0 ? kinds : story.hit)]}
        {force}
      />
    </div>
  {/key}
{/if}

<style>
  div {
    animation: deal 0.25s ease-out;
  }
  @keyframes deal {
    from {
      transform: perspective(400px) rotateX(70deg);
    }
  }
</style>
