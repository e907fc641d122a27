<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import { getDraft } from '../draft.svelte';
  import Add from '../fields/Add.svelte';
  import Choice from '../fields/Choice.svelte';
  import Count from '../fields/Count.svelte';
  import Entry from '../fields/Entry.svelte';
  import Flag from '../fields/Flag.svelte';
  import Notes from '../fields/Notes.svelte';
  import { changed, leaves, startsWith } from '../pack';
  import { placeOf } from '../words';

  const TABLES = ['rules', 'start', 'deposits', 'time', 'boxes', 'units', 'old_ones'];
  const draft = getDraft();
  const offered = $derived(
    TABLES.flatMap((table) => leaves(draft.get([table]) ?? {}, [table])).filter(
      ([, value]) => !Array.isArray(value),
    ),
  );

  function begin(id: string, select: HTMLSelectElement) {
    const [key, value] = offered[Number(select.value)]!;
    draft.set(['variants', id, ...key], value);
    select.value = '';
  }

  /** The tables that held only this change go with it. */
  function drop(id: string, key: string[]) {
    const rest = leaves(draft.get(['variants', id])).filter(([other]) => !startsWith(other, key));
    const variant = rest.reduce((table, [other, value]) => changed(table, other, value), {});
    draft.set(['variants', id], variant);
  }

  const labelFor = (key: string[]) => placeOf(key).replace(key[0] === 'rules' ? /^.*?› / : '', '');
</script>

<div class="strip"><Add table="variants" fresh={{}} /></div>
<Notes faults={draft.faultsUnder(['variants']).filter(({ key }) => key.length === 1)} />
<div class="spread" style:--least="22rem">
  {#each Object.entries(draft.pack.variants ?? {}) as [id, variant] (id)}
    {const changes = $derived(leaves(variant))}
    <Entry table="variants" {id} icon={{ name: 'settings' }}>
      {#each changes as [key, value] (key.join('.'))}
        {const field = $derived({ path: ['variants', id, ...key], label: labelFor(key) })}
        <div class="change">
          {#if typeof value === 'number'}
            <Count {...field} />
          {:else if typeof value === 'boolean'}
            <Flag {...field} />
          {:else if key.join('.') === 'rules.lethal'}
            <Choice
              {...field}
              options={['over_shield', 'at_shield']}
              name={(lethal) => t(`workshop.lethal.${lethal}`)}
            />
          {:else if key.join('.') === 'rules.start_space' && Array.isArray(value)}
            <div>
              {#each value.keys() as index (index)}
                <Count path={[...field.path, index]} label={labelFor([...key, String(index)])} />
              {/each}
            </div>
          {:else}
            <div>
              <p class="blurb">{field.label}: {JSON.stringify(value)}</p>
              <Notes faults={draft.faultsUnder(field.path)} />
            </div>
          {/if}
          <button
            type="button"
            class="button quiet small square"
            aria-label={t('workshop.remove', { name: field.label })}
            onclick={() => drop(id, key)}
          >
            <Icon name="close" size={12} />
          </button>
        </div>
      {/each}
      <Notes
        faults={draft
          .faultsUnder(['variants', id])
          .filter(({ key }) => key.length > 2)
          .filter(({ key }) => !changes.some(([change]) => startsWith(key.slice(2), change)))}
      />
      <select aria-label={t('workshop.change')} onchange={(e) => begin(id, e.currentTarget)}>
        <option value="">{t('workshop.change')}</option>
        {#each offered as [key], index (index)}<option value={index}>{placeOf(key)}</option>{/each}
      </select>
    </Entry>
  {/each}
</div>

<style>
  .change {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px;
    align-items: center;
    overflow-wrap: anywhere;
  }
  select {
    width: 100%;
    margin-top: auto;
    font-size: var(--text-s);
  }
</style>
