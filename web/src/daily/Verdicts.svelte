<!-- @component At the end of a solo game: whether it beat its par, and who won its challenge. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Table } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { href } from '../shell/router.svelte';
  import ChallengeResult from './ChallengeResult.svelte';
  import { noonOf } from './days';
  import ParResult from './ParResult.svelte';
  import { dailyProgress } from './progress';
  import ShareResult from './ShareResult.svelte';
  import { scoreOf } from './solo';
  import { Targets } from './targets.svelte';
  import { twistName } from './wording';

  let { table }: { table: Table } = $props();

  const targets = new Targets(untrack(() => table.id));
  const { game, daily, par, attempt, challenge, task } = $derived(targets);
  const score = $derived(scoreOf(table.view));
</script>

{#if game && score && challenge}
  <section aria-label={t('challenge.title')}>
    <h3>{t('challenge.title')}</h3>
    <ChallengeResult {challenge} {score} assisted={game.assisted} name={game.seats[0]!.name} />
  </section>
{/if}
{#if game && score && daily}
  {const { streak } = $derived(dailyProgress())}
  <section aria-label={t('pages.daily')}>
    <h3>{t('daily.dated', { date: noonOf(daily.day), twist: twistName(daily) })}</h3>
    <ParResult {score} assisted={game.assisted} {par}>
      {#if !attempt}
        <p>{t('daily.practice.over')}</p>
      {:else if attempt.assisted}
        <p>{t('daily.assisted')}</p>
      {/if}
      <div class="buttons">
        {#if attempt}<ShareResult {attempt} {streak} />{/if}
        <a class="button" href={href(`/daily?day=${daily.day}`)}>
          <Icon name="calendar" />
          {streak > 0 ? t('daily.streak.days', { count: streak }) : t('daily.calendar')}
        </a>
      </div>
    </ParResult>
    <Alert error={task.error}>
      <button type="button" class="button small" onclick={targets.find}>
        {t('shell.try_again')}
      </button>
    </Alert>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-4);
    border: 3px double var(--brass);
    border-radius: var(--radius);
    background: var(--wash);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
</style>
