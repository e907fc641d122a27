<!-- @component On the new-game page: the built-in pack, the workshop's, or one from a file. -->
<script lang="ts" module>
  import type { PackOffer } from '../api/packs';

  export interface ChosenPack extends PackOffer {
    source: 'workshop' | 'file';
    text: string;
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { getPackOffer, readPack, writePack, type Fault } from '../api/packs';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { route } from '../shell/router.svelte';
  import { Task } from '../shell/task.svelte';
  import FaultList from './FaultList.svelte';
  import { savedWork } from './saved';

  let { pack = $bindable(), busy = $bindable() }: { pack?: ChosenPack; busy: boolean } = $props();

  const MOST_SHOWN = 5;
  const task = new Task();
  const work = savedWork().value;
  let refused = $state.raw<{ faults: Fault[]; inFile: boolean }>();
  let picker: HTMLInputElement;

  function builtIn() {
    [pack, refused, task.error] = [undefined, undefined, null];
  }

  async function choose(source: ChosenPack['source'], read: () => ReturnType<typeof writePack>) {
    busy = true;
    await task.run(async () => {
      const { text, faults } = await read();
      refused = faults.length ? { faults, inFile: source === 'file' } : undefined;
      pack = refused ? undefined : { source, text, ...(await getPackOffer(text)) };
    });
    busy = task.busy;
  }

  function fromWorkshop() {
    if (work) void choose('workshop', () => writePack(work));
  }

  function picked() {
    const file = picker.files?.[0];
    if (file) void choose('file', () => readPack(file));
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = '';
  }

  onMount(() => {
    if (new URLSearchParams(route.query).get('pack') === 'workshop') fromWorkshop();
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
    {#if work}{@render option('workshop', fromWorkshop)}{/if}
    {@render option('file', () => picker.click())}
  </div>
  <input bind:this={picker} type="file" hidden onchange={picked} />
  <p>
    {#if pack}<strong>{pack.name}</strong>{/if}
    <a href="/workshop">{t(work ? 'workshop.open' : 'workshop.choose.edit')}</a>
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
