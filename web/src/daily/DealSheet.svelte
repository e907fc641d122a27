<!-- @component A sheet of paper for one solo deal: its board, its rules, and what to do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getBuiltInComponents, type Deal } from '../api';
  import Icon from '../art/Icon.svelte';
  import { nameOf } from '../art/names';
  import { objectiveText, variantText } from '../cards/text';
  import BoardPicture from '../pages/new/BoardPicture.svelte';

  interface Props {
    deal: Deal;
    eyebrow: string;
    title: string;
    story: string;
    children: Snippet;
  }
  let { deal, eyebrow, title, story, children }: Props = $props();

  const id = $props.id();
  const { board, edition } = $derived(deal);
  // The sheet can be played from without its picture and small print.
  const printed = $derived(getBuiltInComponents(board, edition).catch(() => null));
</script>

<section class="panel" aria-labelledby={id}>
  <header>
    <div class="words">
      <p class="eyebrow">{eyebrow}</p>
      <h2 {id}>{title}</h2>
      <p class="story">{story}</p>
    </div>
    <figure>
      <div class="picture">
        {#await printed then components}
          {#if components}<BoardPicture hexes={components.hexes} />{/if}
          <!-- Its picture is of some other seed's map. -->
          {#if components?.generated}<span><Icon name="compass" size="55%" /></span>{/if}
        {/await}
      </div>
      <figcaption>{nameOf('board', board)}</figcaption>
    </figure>
  </header>
  <div class="play">{@render children()}</div>
  {#await printed then components}
    {#if components && (deal.variants.length > 0 || deal.objective)}
      <dl>
        {#if deal.objective}
          <dt>{nameOf('objective', deal.objective)}</dt>
          <dd>{objectiveText(components.objectives[deal.objective]!)}</dd>
        {/if}
        {#each new Set(deal.variants) as variant (variant)}
          <dt>{nameOf('variant', variant)}</dt>
          <dd>{variantText(components.variants[variant]!, components.extra)}</dd>
        {/each}
      </dl>
    {/if}
  {/await}
</section>

<style>
  section,
  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  section {
    padding: var(--space-5);
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(36%, 12rem);
    gap: var(--space-4);
    align-items: start;
  }
  .words {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: clamp(1.375rem, 5.5vw, 2rem);
  }
  .story {
    color: var(--text-soft);
    font-size: var(--text-m);
  }
  figure {
    margin: 0;
  }
  .picture {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    overflow: hidden;
    aspect-ratio: 5 / 4;
    border-radius: var(--radius-s);
    background: var(--paper-dark);
    box-shadow: var(--shadow-s);
  }
  .picture > :global(svg) {
    height: 100%;
  }
  .picture span {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    background: color-mix(in srgb, var(--paper-dark) 82%, transparent);
    color: var(--brass-dark);
  }
  figcaption {
    margin-top: var(--space-1);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    margin: 0;
    padding-top: var(--space-3);
    border-top: 3px double var(--line);
    font-size: var(--text-s);
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
    color: var(--text-soft);
  }
  @media (width < 600px) {
    section {
      padding: var(--space-4);
    }
  }
</style>
