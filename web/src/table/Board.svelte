<!-- @component The map as the desk has it: the scene, the draft, or a moment from the log. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Map from '../map/Map.svelte';
  import Stage from '../scene/Stage.svelte';
  import { useDesk } from './desk.svelte';
  import { showHeadings } from './habits';
  import { leadTheKeyboard } from './keyboard';
  import { lights, offeredTracks, pencilled, touchHex, touchTrack } from './pointing';

  /** The hexes that the tutorial points at. */
  let { taught = [] }: { taught?: string[] } = $props();

  const desk = useDesk();
  const { scene, draft, components } = desk;

  const present = $derived(!scene.playing && !desk.flashback);
  const outlook = $derived(desk.table.guide.outlook);
  const selected = $derived.by(() => {
    const { prompt } = desk.table.view;
    const aimed = draft.picked.findLast(
      (option) => !['route', 'plant', 'track'].includes(option.verb),
    );
    return aimed?.hex ?? desk.selected ?? (prompt && 'hex' in prompt ? prompt.hex : null);
  });

  async function point(touch: () => void) {
    await draft.whenSettled(touch);
    await leadTheKeyboard(desk);
  }
</script>

<Map
  hexes={components.hexes}
  board={desk.flashback?.view ?? desk.view}
  names={desk.names}
  kinds={components.old_ones}
  lit={present ? lights(desk) : {}}
  selected={present ? selected : null}
  spot={desk.flashback?.hexes ?? (scene.playing ? scene.spot : taught)}
  offeredTracks={present ? offeredTracks(desk) : []}
  draft={present ? pencilled(desk) : null}
  headings={present && showHeadings.value ? outlook.headings : []}
  wakesNext={present ? outlook.wakes_next : null}
  danger={present ? desk.odds.byHex : {}}
  pace={scene.pace}
  onhex={(hex) => point(() => touchHex(desk, hex))}
  ontrack={(track) => point(() => touchTrack(desk, track))}
  onhover={(hex) => (desk.hovered = hex)}
/>
<Stage {scene} names={desk.names} {components} />

{#if desk.flashback}
  <div class="flashback panel" role="status">
    <Icon name="log" />
    <p>{desk.flashback.text}</p>
    <button class="button primary small" onclick={() => (desk.flashback = null)}>
      {t('table.present')}
    </button>
  </div>
{/if}

<style>
  .flashback {
    position: absolute;
    inset: var(--space-3) var(--space-3) auto;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: fit-content;
    margin-inline: auto;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-s);
  }
  button {
    flex: none;
  }
</style>
