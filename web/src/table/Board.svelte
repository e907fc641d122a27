<!-- @component The map as the player should see it now: the scene, the draft, or a moment from the log. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Map from '../map/Map.svelte';
  import { namedHexes } from '../scenario/marks';
  import SceneOverlay from '../scene/SceneOverlay.svelte';
  import { useTableUi } from './ui.svelte';
  import { showHeadings } from './preferences';
  import { followedHexes } from './following';
  import { moveFocusOn } from './keyboard';
  import { lights, offeredTracks, plannedPieces, touchHex, touchTrack } from './pointing';
  import type { Lesson } from './tutorial/lessons';

  /** The tutorial's, if one is due. */
  let { lesson }: { lesson?: Lesson } = $props();

  const ui = useTableUi();
  const { scene, draft, components } = ui;

  const taught = $derived(lesson?.hexes ?? []);
  const present = $derived(!scene.playing && !ui.pastMoment);
  const outlook = $derived(ui.table.guide.outlook);
  const selected = $derived.by(() => {
    const { prompt } = ui.table.view;
    const aimed = draft.picked.findLast(
      (option) => !['route', 'plant', 'track'].includes(option.verb),
    );
    return aimed?.hex ?? ui.selected ?? (prompt && 'hex' in prompt ? prompt.hex : null);
  });

  async function point(touch: () => void) {
    await draft.whenSettled(touch);
    await moveFocusOn(ui);
  }
</script>

<Map
  hexes={components.hexes}
  board={ui.pastMoment?.view ?? ui.view}
  names={ui.names}
  kinds={components.old_ones}
  goals={namedHexes(components)}
  lit={present ? lights(ui) : {}}
  selected={present ? selected : null}
  spot={ui.pastMoment?.hexes ?? (scene.playing ? scene.spot : taught)}
  follow={followedHexes(ui, [...taught, ...(lesson?.mentions ?? [])])}
  offeredTracks={present ? offeredTracks(ui) : []}
  planned={present ? plannedPieces(ui) : null}
  headings={present && ui.oldOnesMove && showHeadings.value ? outlook.headings : []}
  wakesNext={present ? outlook.wakes_next : null}
  danger={present ? ui.odds.byHex : {}}
  pace={scene.pace}
  onhex={(hex) => point(() => touchHex(ui, hex))}
  ontrack={(track) => point(() => touchTrack(ui, track))}
  onhover={(hex) => (ui.hovered = hex)}
/>
<SceneOverlay {scene} names={ui.names} {components} hidden={ui.fighting} />

{#if ui.pastMoment}
  <div class="past-moment panel" role="status">
    <Icon name="log" />
    <p>{ui.pastMoment.text}</p>
    <button class="button primary small" onclick={() => (ui.pastMoment = null)}>
      {t('table.present')}
    </button>
  </div>
{/if}

<style>
  .past-moment {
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
