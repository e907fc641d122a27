<!-- @component The buttons for another game, or a link to the rematch once someone has begun
  one. -->
<script lang="ts">
  import { rematch, type Table } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import { Rematch } from '../online/rematch.svelte';
  import { href } from '../shell/router.svelte';
  import type { Task } from '../shell/task.svelte';

  let { table, task }: { table: Table; task: Task } = $props();

  const { id, online, refusals } = $derived(table);
  const sequel = new Rematch(() => online?.sequel);
</script>

{#if sequel.exists}
  <button type="button" class="button primary" onclick={() => sequel.follow(id)}>
    {t('online.sequel.go')}
    <Icon name="arrow_right" />
  </button>
{:else if refusals.retry}
  <a class="button primary" href={href('/new')}>{t('shell.new_game')}</a>
{:else if table.source === 'tutorial'}
  <button type="button" class="button" onclick={() => task.start(() => rematch(id, 'new'))}>
    {t('campaign.whole_game')}
  </button>
  <a class="button primary" href={href('/campaign')}>
    {t('campaign.begin')}
    <Icon name="arrow_right" />
  </a>
{:else}
  <button type="button" class="button" onclick={() => task.start(() => rematch(id, 'same'))}>
    <Icon name="reset" />
    {t('shell.retry')}
  </button>
  <button type="button" class="button primary" onclick={() => task.start(() => rematch(id, 'new'))}>
    {t('ending.rematch')}
    <Icon name="arrow_right" />
  </button>
{/if}
