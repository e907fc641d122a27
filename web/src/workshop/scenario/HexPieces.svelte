<!-- @component What a start puts in one hex: a seat's port, farm and track, tiles, and deposits. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { nameOf } from '../../art/names';
  import SeatMark from '../../art/SeatMark.svelte';
  import { t } from '../../i18n';
  import { centre, distance, HEIGHT } from '../../map/geometry';
  import type { HexView } from '../../map/types';
  import { usePackEditor } from '../editor.svelte';
  import ChoiceField from '../fields/ChoiceField.svelte';
  import Goods from '../fields/Goods.svelte';
  import SwitchField from '../fields/SwitchField.svelte';
  import { changed } from '../pack';
  import { START, type StartData } from './data';

  interface Props {
    start: StartData;
    hex: HexView;
    hexes: HexView[];
    seat: number;
  }
  let { start, hex, hexes, seat }: Props = $props();

  const TILES = [...START, 'old_ones'];
  const editor = usePackEditor();
  const at = $derived(hex.name.toLowerCase());
  const own = $derived([...START, 'players', seat]);
  const { port, tracks = [], farms = {} } = $derived(start.players?.[seat] ?? {});
  const tiles = $derived(start.old_ones ?? []);
  const neighbours = $derived(
    hexes.filter((it) => it.name !== hex.name && distance(centre(it), centre(hex)) < 1.1 * HEIGHT),
  );

  /** A track's ends may be in either order. */
  const trackTo = (name: string) =>
    tracks.find((track) => [`${at}-${name}`, `${name}-${at}`].includes(track));

  function toggleTrack(name: string) {
    const laid = trackTo(name);
    const next = laid ? tracks.filter((track) => track !== laid) : [...tracks, `${at}-${name}`];
    editor.set([...own, 'tracks'], next);
  }

  /** Damage belongs to the tile that it was done to. */
  function turn(index: number, kind: string) {
    const tile = changed(tiles[index], ['damage'], undefined);
    editor.set([...TILES, index], changed(tile, ['kind'], kind || undefined));
  }
</script>

{#snippet dealt(key: 'old_ones' | 'resources')}
  {#if start[key]}
    <button
      type="button"
      class="button quiet small"
      onclick={() => editor.set([...START, key], undefined)}
    >
      <Icon name="reset" />
      {t(`scenario_form.start.deal.${key}`)}
    </button>
  {:else}
    <p class="form-note">{t(`scenario_form.start.dealt.${key}`)}</p>
  {/if}
{/snippet}

<section class="form-card" aria-label={t('scenario_form.hex', { hex: hex.name })}>
  <h3>{hex.name} · {nameOf('terrain', hex.terrain)}</h3>
  <label class="line">
    <SeatMark {seat} />
    <span>{t('scenario_form.key.port')}</span>
    <input
      type="checkbox"
      role="switch"
      checked={port === at}
      onchange={() => editor.set([...own, 'port'], port === at ? undefined : at)}
    />
  </label>
  <ChoiceField
    path={[...own, 'farms', at, 'kind']}
    label={t('scenario_form.farm')}
    icon="farm"
    options={['', 'corn', 'cattle', 'sheep']}
    name={(kind) => (kind ? nameOf('farm', kind) : t('scenario_form.farm.none'))}
    onchoose={(kind) =>
      editor.set([...own, 'farms', at], kind ? { ...farms[at], kind } : undefined)}
  />
  {#if farms[at]}<SwitchField
      path={[...own, 'farms', at, 'blighted']}
      icon="blight"
      optional
    />{/if}
  <div class="line tracks" role="group" aria-label={t('scenario_form.track_to')}>
    <span>{t('scenario_form.track_to')}</span>
    {#each neighbours as { name } (name)}
      <button
        type="button"
        class="button small"
        aria-pressed={!!trackTo(name.toLowerCase())}
        onclick={() => toggleTrack(name.toLowerCase())}
      >
        {name}
      </button>
    {/each}
  </div>
  <hr />
  {#each tiles as tile, index (index)}
    {#if tile.hex === at}
      {const name = $derived(
        tile.kind ? nameOf('old_one', tile.kind) : t('scenario_form.tile.face_down'),
      )}
      <div class="line">
        <select
          aria-label={t('scenario_form.key.kind')}
          value={tile.kind ?? ''}
          onchange={(event) => turn(index, event.currentTarget.value)}
        >
          <option value="">{t('scenario_form.tile.face_down')}</option>
          {#each Object.entries(editor.pack.old_ones) as [kind, { harmless }] (kind)}
            {#if !harmless}<option value={kind}>{nameOf('old_one', kind)}</option>{/if}
          {/each}
        </select>
        <select
          aria-label={t('scenario_form.key.level')}
          value={tile.level ?? 1}
          onchange={(event) =>
            editor.set([...TILES, index, 'level'], Number(event.currentTarget.value))}
        >
          {#each [1, 2, 3] as level (level)}
            <option value={level}>{t('cards.level', { level })}</option>
          {/each}
        </select>
        <button
          type="button"
          class="button quiet small square"
          aria-label={t('workshop.remove', { name })}
          onclick={() => editor.set([...TILES, index], undefined)}
        >
          <Icon name="trash" />
        </button>
      </div>
    {/if}
  {/each}
  <button
    type="button"
    class="button small"
    onclick={() => editor.set(TILES, [...tiles, { hex: at, level: hex.level ?? 1 }])}
  >
    <Icon name="plus" />
    {t('scenario_form.tile.add')}
  </button>
  {@render dealt('old_ones')}
  <hr />
  <p class="eyebrow">{t('scenario_form.key.resources')}</p>
  <Goods path={[...START, 'resources', at]} />
  {@render dealt('resources')}
</section>

<style>
  .line {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: calc(var(--control-height) - 3px);
    font-size: var(--text-s);
  }
  .line span,
  select {
    flex: 1;
    min-width: 0;
    font-size: inherit;
  }
  .tracks {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .tracks span {
    flex-basis: 100%;
  }
  .tracks button {
    flex: 1;
    padding-inline: 0;
  }
  section > button {
    align-self: start;
  }
  hr {
    width: 100%;
    margin: var(--space-1) 0;
  }
</style>
