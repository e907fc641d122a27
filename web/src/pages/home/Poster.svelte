<!-- @component The home page's picture: a staged moment on the eastern board. -->
<script lang="ts">
  import type { Components } from '../../api';
  import Ground from '../../map/Ground.svelte';
  import Headings from '../../map/Headings.svelte';
  import { arrange, contents } from '../../map/layout';
  import Pieces from '../../map/Pieces.svelte';
  import Railway from '../../map/Railway.svelte';
  import type { Board } from '../../map/types';

  let { components }: { components: Components } = $props();

  const line = (...hexes: string[]) => hexes.slice(1).map((hex, at) => `${hexes[at]}-${hex}`);
  const farm = (kind: string, blighted = false) => ({ kind, blighted });
  const TILES = [
    ['F4', 'cthulhu', 3],
    ['D5', 'shoggoth', 2],
    ['H3', 'mi-go', 2],
    ['E3', 'temple', 2],
    ['C4', null, 2],
    ['G3', null, 2],
    ['D2', null, 3],
    ['F2', null, 3],
  ] as const;
  const board: Board = {
    players: [
      {
        port: 'E8',
        tracks: [...line('E8', 'E7', 'F6', 'F5', 'G5'), ...line('E7', 'D6'), ...line('E8', 'F7')],
        farms: { E7: farm('sheep'), F5: farm('sheep'), F7: farm('cattle') },
      },
      {
        port: 'J6',
        tracks: [...line('J6', 'I6', 'H5', 'H4'), ...line('J6', 'J5', 'J4')],
        farms: { I6: farm('cattle'), H4: farm('sheep', true), J5: farm('corn') },
      },
    ],
    resources: { D6: { gold: 3 }, G5: { iron: 3 }, E5: { coal: 3 }, I3: { phosphate: 1 } },
    vp_tokens: {},
    old_ones: TILES.map(([hex, kind, level], id) => ({
      id,
      hex,
      kind,
      level,
      face_up: !!kind,
      damage: {},
    })),
  };
  const headings = [
    { tile: 1, paths: [['E6', 'E7']] },
    { tile: 2, paths: [['I4', 'J4', 'J5']] },
  ];
</script>

<svg viewBox="-10 118 930 565" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <Ground hexes={components.hexes} />
  {#each board.players as { port, tracks }, seat (seat)}
    <Railway {seat} {port} {tracks} planned={[]} pace={0} />
  {/each}
  <Headings {headings} tiles={board.old_ones} />
  <Pieces
    pieces={arrange(contents(board, null))}
    kinds={components.old_ones}
    wakesNext={null}
    danger={{}}
    pace={0}
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    background: var(--sheet);
    user-select: none;
  }
</style>
