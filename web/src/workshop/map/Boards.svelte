<!-- @component A pack's boards, painted one at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameOf } from '../../art/names';
  import { t } from '../../i18n';
  import { usePackEditor } from '../editor.svelte';
  import Add from '../fields/Add.svelte';
  import ChoiceField from '../fields/ChoiceField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import Field from '../fields/Field.svelte';
  import Goods from '../fields/Goods.svelte';
  import Heading from '../fields/Heading.svelte';
  import FaultNotes from '../fields/FaultNotes.svelte';
  import OursMark from '../fields/OursMark.svelte';
  import ListField from '../fields/ListField.svelte';
  import Stepper from '../fields/Stepper.svelte';
  import { RESOURCES } from '../pack';
  import Brushes from './Brushes.svelte';
  import Canvas from './Canvas.svelte';
  import { cellsOf, painted, renumbered, sizeOf, withCells, type Brush, type Cell } from './cells';
  import { MAX_COLUMNS, MAX_ROWS, TERRAINS } from './cells';
  import HexForm from './HexForm.svelte';

  const ISLAND = {
    port_terrain: 'coast',
    port_distance: 2,
    rows: [
      '. . . . . . . . .',
      '. c c c c c c c .',
      '. c o o o o o c .',
      '. c o o o o o c .',
      '. c o o o o o c .',
      '. c c c c c c c .',
      '. . . . . . . . .',
    ],
  };
  const MAX_PLAYERS = 4;
  const LIMITS = { columns: MAX_COLUMNS, rows: MAX_ROWS };
  const editor = usePackEditor();
  const id = $derived(editor.chosen('boards'));
  const path = $derived(['boards', id]);
  const board = $derived(editor.pack.boards[id]!);
  const rows = $derived(board.rows);
  const cells = $derived(cellsOf(rows));
  const size = $derived(sizeOf(rows));
  const faults = $derived(editor.faultsUnder([...path, 'rows']));
  let brush = $state<Brush | null>(null);
  /** A hex's fields show only while it is selected, so one with a fault is selected to begin with. */
  let selected = $state(
    untrack(() => editor.faultsUnder(path))
      .map(({ key }) => String(key.at(-1)).toUpperCase())
      .find((name) => /^[A-Z]\d+$/.test(name)) ?? 'A1',
  );
  const cell = $derived(cells.find(({ name }) => name === selected) ?? cells[0]!);
  /** The rows as they were before their size began to change, so that a "1" on the way to "12" loses nothing. */
  let resizing: { from: typeof board; to?: typeof board } | undefined;

  const write = (next: Cell[], gesture?: unknown) =>
    editor.set(path, withCells(board, next), gesture);

  function resize(side: keyof typeof LIMITS, length: number) {
    if (resizing?.to !== board) resizing = { from: board };
    const wanted = { ...size, [side]: Math.min(Math.max(1, length), LIMITS[side]) };
    editor.set(path, withCells(resizing.from, cellsOf(resizing.from.rows, wanted)), resizing);
    resizing.to = board;
  }

  function onnumber(number: number) {
    const next = cells.map((each) => (each === cell ? { ...each, number } : each));
    write(next, `${id}.${cell.name}`);
  }
</script>

<div class="boards" data-key={path.join('.')}>
  <div class="map-column">
    <div class="form-row">
      {#each Object.keys(editor.pack.boards) as other (other)}
        <button
          type="button"
          class="button small"
          aria-pressed={other === id}
          onclick={() => editor.go({ boards: other })}
        >
          {nameOf('board', other)}
        </button>
      {/each}
      <Add table="boards" fresh={ISLAND} />
    </div>
    <Brushes bind:brush />
    {#key id}
      <Canvas
        {cells}
        tokens={board.vp_tokens ?? {}}
        bind:selected={() => cell.name, (name) => (selected = name)}
        faulty={faults.flatMap(({ params }) => String(params.hex ?? '').split(', '))}
        painting={brush !== null}
        ontouch={(name, stroke) => brush !== null && write(painted(cells, name, brush), stroke)}
      />
    {/key}
  </div>
  <aside>
    <FaultNotes
      faults={[...editor.faultsUnder(['boards']).filter(({ key }) => !key[1]), ...faults]}
      warnings={editor.warningsUnder(path)}
    />
    <section class="form-card">
      <Heading table="boards" {id} />
      {#if board.generator}
        <p class="form-note">{t('workshop.map.generated')}</p>
        <FaultNotes faults={editor.faultsUnder([...path, 'generator'])} />
        <button
          type="button"
          class="button small"
          onclick={() => editor.set([...path, 'generator'], undefined)}
        >
          {t('workshop.map.keep')}
        </button>
      {/if}
      {#each ['columns', 'rows'] as const as side (side)}
        {const at = $derived([...path, side === 'rows' ? 'height' : 'width'])}
        <Field path={at}>
          {#snippet control(attributes)}
            <Stepper
              {...attributes}
              path={at}
              value={size[side]}
              onvalue={(length) => resize(side, length)}
            />
          {/snippet}
        </Field>
      {/each}
      <ChoiceField
        path={[...path, 'port_terrain']}
        options={TERRAINS}
        name={(terrain) => nameOf('terrain', terrain)}
      />
      <NumberField path={[...path, 'port_distance']} />
      <NumberField path={[...path, 'max_players']} usual={MAX_PLAYERS} />
      <ListField
        path={[...path, 'without']}
        label={t('workshop.key.without')}
        group="resource"
        options={RESOURCES}
      />
      <details>
        <summary class="form-note">{t('workshop.key.extra')}</summary>
        <OursMark path={[...path, 'extra']} />
        <Goods path={[...path, 'extra']} />
      </details>
    </section>
    <HexForm board={id} {cell} {onnumber} />
    <section class="form-card">
      <p class="form-note">
        {t('workshop.map.census', {
          hexes: cells.filter(({ terrain }) => terrain).length,
          levels: cells.filter(({ level }) => level).length,
          surveys: cells.filter(({ survey }) => survey).length,
        })}
      </p>
      <p class="form-note">{t('workshop.map.advice')}</p>
      <button
        type="button"
        class="button small"
        onclick={() => write(renumbered(cells, board.port_terrain))}
      >
        {t('workshop.map.renumber')}
      </button>
    </section>
  </aside>
</div>

<style>
  .boards {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) 19rem;
    gap: var(--space-4);
  }
  .map-column,
  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  summary {
    padding-block: 6px;
  }
  @media (max-width: 1150px) {
    .boards {
      flex: none;
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
