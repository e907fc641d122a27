<!-- @component How often a unit hits each Old One, or each unit hits an Old One. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { nameOf } from '../art/names';
  import { t } from '../i18n';

  let { hits, group }: { hits: Record<string, number>; group: 'unit' | 'old_one' } = $props();

  const best = $derived(Math.max(...Object.values(hits)));
</script>

<h4>{t('reference.hits')}</h4>
<ul class={group}>
  {#each Object.entries(hits) as [id, chance] (id)}
    <li class={{ best: chance === best }}>
      <Icon name={id} {group} size={26} />
      <span class="name">{nameOf(group, id)}</span>
      <b>{t('reference.chance', { chance })}</b>
      <span class="bar"><span style:width="{chance * 100}%"></span></span>
    </li>
  {/each}
</ul>

<style>
  h4 {
    margin-top: 2px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.75rem, 1fr));
    gap: 6px var(--space-3);
    margin: 0;
    padding: 0;
    font-size: var(--text-xs);
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0 5px;
    align-items: center;
  }
  li > :global(svg) {
    grid-row: span 2;
  }
  .old_one :global(svg) {
    color: var(--violet);
  }
  .best .name {
    font-weight: 700;
  }
  .bar {
    display: flex;
    grid-column: span 2;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--paper-dark);
  }
  .bar span {
    background: var(--brass);
  }
  .best .bar span {
    background: var(--good);
  }
</style>
