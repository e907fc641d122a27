<!-- @component The scenario's map, with all that its start puts there. -->
<script lang="ts">
  import Map from '../../map/Map.svelte';
  import type { Kinds } from '../../map/types';
  import { usePackEditor } from '../editor.svelte';
  import { seatLabel } from '../words';
  import { boardOf, hexesOf, seatsOf } from './data';

  interface Props {
    selected?: string;
    picked?: string[];
    onhex: (name: string) => void;
  }
  let { selected, picked = [], onhex }: Props = $props();

  const editor = usePackEditor();
  const hexes = $derived(hexesOf(editor.pack));
</script>

{#if hexes.length}
  <Map
    {hexes}
    board={boardOf(editor.pack)}
    names={seatsOf(editor.pack).map(seatLabel)}
    kinds={editor.pack.old_ones as Kinds}
    lit={Object.fromEntries(picked.map((hex) => [hex, 'pick']))}
    spot={picked}
    {selected}
    pace={0}
    {onhex}
  />
{/if}
