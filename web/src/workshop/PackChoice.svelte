<!-- @component On the new-game page: the built-in pack, one of the workshop's, or one from a file. -->
<script lang="ts" module>
  import type { PackOffer } from '../api/packs';

  export interface ChosenPack extends PackOffer {
    source: 'workshop' | 'file';
    text: string;
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { getPackOffer, getToolkit, readPack, type CheckedPack, type Fault } from '../api/packs';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { href, route } from '../shell/router.svelte';
  import { Task } from '../shell/task.svelte';
  import { ownBoard } from './entries';
  import FaultList from './FaultList.svelte';
  import { takeHandedFile } from './handing';
  import type { PackData } from './pack';
  import {
    adoptOldWork,
    listPacks,
    savedPack,
    titleOf,
    usualPackId,
    workshopAddress,
  } from './saved';
  import { checkWork, editionOf, typoFaults } from './work';

  interface Props {
    pack?: ChosenPack;
    busy: boolean;
    /** Gets the chosen pack's own board. */
    onboard: (board: string) => void;
  }
  let { pack = $bindable(), busy = $bindable(), onboard }: Props = $props();

  interface Candidate extends CheckedPack {
    extends: string;
    pack: unknown;
  }

  adoptOldWork();

  const MOST_SHOWN = 5;
  const task = new Task();
  const packs = $derived(listPacks());
  let selected = $state(usualPackId());
  let refused = $state.raw<{ faults: Fault[]; inFile: boolean }>();
  const listed = $derived(
    packs.length > 1 && (pack?.source === 'workshop' || refused?.inFile === false),
  );
  let picker: HTMLInputElement;

  function builtIn() {
    [pack, refused, task.error] = [undefined, undefined, null];
  }

  async function choose(source: ChosenPack['source'], read: () => Promise<Candidate>, board = '') {
    busy = true;
    await task.run(async () => {
      const { text, faults, ...file } = await read();
      refused = faults.length ? { faults, inFile: source === 'file' } : undefined;
      if (refused) return (pack = undefined);
      const [offer, toolkit] = await Promise.all([getPackOffer(text), getToolkit()]);
      const own = ownBoard(file.pack as PackData, editionOf(file, toolkit).pack as PackData);
      pack = { source, text, ...offer };
      onboard(Object.hasOwn(offer.objectives, board) ? board : own);
    });
    busy = task.busy;
  }

  function fromWorkshop(id: string, board?: string) {
    const work = savedPack(id).value?.history.present;
    if (!work) return;
    selected = id;
    const read = async () => {
      const file = await checkWork(work);
      return { ...work, ...file, faults: [...typoFaults(work), ...file.faults] };
    };
    void choose('workshop', read, board);
  }

  function picked() {
    const file = picker.files?.[0];
    if (file) void choose('file', () => readPack(file));
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = '';
  }

  onMount(() => {
    const query = new URLSearchParams(route.query);
    const [id, file] = [query.get('pack'), takeHandedFile()];
    if (file) void choose('file', () => readPack(file));
    // A link of version 0.1, which had one pack, says just "workshop".
    if (id) fromWorkshop(id === 'workshop' ? selected : id, query.get('board') ?? undefined);
  });
</script>

{#snippet option(source: string, onclick: () => void)}
  <button type="button" aria-pressed={(pack?.source ?? 'built_in') === source} {onclick}>
    {t(`workshop.choose.${source}`)}
  </button>
{/snippet}

<fieldset aria-busy={busy}>
  <legend>{t('workshop.choose.title')}</legend>
  <div class="segmented">
    {@render option('built_in', builtIn)}
    {#if packs.length}{@render option('workshop', () => fromWorkshop(selected))}{/if}
    {@render option('file', () => picker.click())}
  </div>
  <input bind:this={picker} type="file" hidden onchange={picked} />
  {#if listed}
    <select
      aria-label={t('workshop.packs')}
      value={selected}
      disabled={busy}
      onchange={(event) => fromWorkshop(event.currentTarget.value)}
    >
      {#each packs as each (each.id)}<option value={each.id}>{titleOf(each)}</option>{/each}
    </select>
  {/if}
  <p>
    {#if pack && !listed}<strong>{pack.name}</strong>{/if}
    <a href={href(workshopAddress(selected))}>
      {t(packs.length ? 'workshop.open' : 'workshop.choose.edit')}
    </a>
  </p>
  <Alert error={task.error} />
  {#if refused}
    <p role="alert">{t('workshop.choose.faulty')}</p>
    <FaultList faults={refused.faults.slice(0, MOST_SHOWN)} inFile={refused.inFile} />
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: var(--space-1);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    justify-content: space-between;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
