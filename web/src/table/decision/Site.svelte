<!-- @component What lies near a port site. -->
<script lang="ts">
  import type { Survey } from '../../api';
  import Good from '../../art/Good.svelte';
  import Icon from '../../art/Icon.svelte';
  import { nameOf } from '../../art/names';
  import { t } from '../../i18n';

  let { hex, survey }: { hex: string; survey: Survey } = $props();
</script>

<h3>{t('table.site.near', { hex, steps: survey.within })}</h3>
<dl>
  <dt>{t('table.site.goods')}</dt>
  <dd>
    {#each Object.entries(survey.goods) as [kind, amount] (kind)}
      <Good {kind} {amount} />
    {:else}
      {t('table.none')}
    {/each}
  </dd>
  <dt>{t('table.site.farms')}</dt>
  <dd>
    {#each Object.entries(survey.farms) as [kind, count] (kind)}
      <span><Icon name={kind} group="farm" /> {nameOf('farm', kind)} <b>{count}</b></span>
    {:else}
      {t('table.none')}
    {/each}
  </dd>
  <dt>{t('table.old_ones')}</dt>
  <dd>
    {t('table.site.old_ones', { count: survey.old_ones, steps: survey.nearest_old_one ?? 0 })}
  </dd>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 3px var(--space-2);
    margin: 0;
  }
  dt {
    color: var(--text-soft);
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    margin: 0;
  }
</style>
