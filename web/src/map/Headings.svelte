<!-- @component Arrows along the ways that the Old Ones may go. -->
<script lang="ts">
  import { between, locate, xy } from './geometry';
  import type { Heading, TileView } from './types';

  let { headings, tiles }: { headings: Heading[]; tiles: TileView[] } = $props();

  function arrow(hexes: string[]): { shaft: string; head: string } {
    const points = hexes.map(locate);
    const [before, last] = [points.at(-2)!, points.at(-1)!];
    const bends = points
      .slice(1, -1)
      .map((point, index) => `Q${xy(point)} ${xy(between(point, points[index + 2]!))}`);
    const tip = between(before, last, 0.58);
    const angle = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
    return {
      shaft: `M${xy(points[0]!)}L${xy(between(points[0]!, points[1]!))}${bends.join('')}L${xy(tip)}`,
      head: `translate(${xy(tip)}) rotate(${angle})`,
    };
  }

  const arrows = $derived(
    headings.flatMap(({ tile, paths }) => {
      const start = tiles.find(({ id }) => id === tile)?.hex;
      if (!start) return [];
      const routes = paths.map((path) => (path[0] === start ? path : [start, ...path]));
      return routes.filter((route) => route.length > 1).map(arrow);
    }),
  );
</script>

{#each arrows as { shaft }, index (index)}<path class="halo" d={shaft} />{/each}
{#each arrows as { shaft }, index (index)}<path class="shaft" d={shaft} />{/each}
{#each arrows as { head }, index (index)}
  <path class="head" d="M12 0L-8 -10L-4 0L-8 10Z" transform={head} />
{/each}

<style>
  path {
    fill: none;
    stroke: #f6ecff;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .halo {
    stroke-width: 7.5;
  }
  .shaft {
    stroke: #7d2bb8;
    stroke-width: 4;
  }
  .head {
    fill: #7d2bb8;
    stroke-width: 3.5;
    paint-order: stroke;
  }
</style>
