<!-- @component One date's deal: its par, and its first attempt or the way to begin that. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Summary } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { href } from '../shell/router.svelte';
  import { Task } from '../shell/task.svelte';
  import { attempts, isAtHand, standingOf } from './attempts';
  import { addDays, noonOf, type Day } from './days';
  import DealSheet from './DealSheet.svelte';
  import { findPar, parOf } from './par';
  import ParResult from './ParResult.svelte';
  import Plate from './Plate.svelte';
  import { begunInTime } from './progress';
  import { dailyDeal, EDITION, twistOf } from './schedule';
  import Scoreline from './Scoreline.svelte';
  import ShareResult from './ShareResult.svelte';
  import { startDeal } from './starting';
  import { today } from './today';
  import { twistName } from './wording';

  let { day, games, streak }: { day: Day; games: Summary[]; streak: number } = $props();

  // A player who is only looking through the calendar should not queue up the bot's games.
  const PAUSE_MS = 400;

  const task = new Task();
  const working = new Task();
  // Until its table opens, a game that is being started is not among `games`.
  let before = $state.raw<{ attempt: typeof first }>();
  const first = $derived(attempts().get(day));
  const attempt = $derived(task.busy && before ? before.attempt : first);
  const edition = $derived(attempt?.edition ?? EDITION);
  const dated = $derived({ day, edition });
  const deal = $derived(dailyDeal(day, edition));
  const par = $derived(parOf(dated));
  const game = $derived(attempt && isAtHand(attempt, games) ? attempt.game : null);
  const standing = $derived(standingOf(attempt, games));
  const isToday = $derived(day === today());
  const late = $derived(attempt ? !begunInTime(attempt) : day < addDays(today(), -1));

  const workOutPar = () => void working.run(() => findPar(dated));

  function start() {
    before = { attempt };
    void task.start(() => startDeal(deal));
  }

  onMount(() => {
    const timer = setTimeout(workOutPar, isToday ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<DealSheet
  {deal}
  eyebrow={t(isToday ? 'daily.date.today' : 'daily.date', { date: noonOf(day) })}
  title={twistName(dated)}
  story={edition === EDITION ? t(`daily.twist.${twistOf(day)}.story`) : t('daily.second_edition')}
>
  {#if attempt?.score}
    <ParResult score={attempt.score} assisted={attempt.assisted} {par}>
      {#if attempt.assisted}<small>{t('daily.assisted')}</small>{/if}
    </ParResult>
  {:else}
    <Scoreline>
      {#snippet plates()}<Plate label={t('daily.par')} margin={par} lit />{/snippet}
      <p>{t(par === null ? 'daily.par.working' : 'daily.par.about')}</p>
    </Scoreline>
  {/if}
  <Alert error={working.error}>
    <button type="button" class="button small" onclick={workOutPar}>{t('shell.try_again')}</button>
  </Alert>
  {#if standing === 'abandoned'}
    <p>{t('daily.abandoned.about')}</p>
  {:else if late}
    <small>{t('daily.late.about')}</small>
  {/if}
  <Alert error={task.error} />
  <div>
    {#if standing === 'unplayed'}
      <button type="button" class="button primary large" aria-busy={task.busy} onclick={start}>
        {t(isToday ? 'pages.daily.play' : 'daily.play')}
        <Icon name="arrow_right" />
      </button>
    {:else if standing === 'playing'}
      <a class="button primary large" href={href(`/game/${game}`)}>
        {t(isToday ? 'pages.daily.resume' : 'daily.resume')}
        <Icon name="arrow_right" />
      </a>
    {:else}
      <ShareResult attempt={attempt!} {streak} />
      {#if game}<a class="button" href={href(`/game/${game}`)}>{t('pages.daily.look')}</a>{/if}
      <button type="button" class="button" aria-busy={task.busy} onclick={start}>
        {t('daily.practice.play')}
      </button>
    {/if}
  </div>
</DealSheet>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div > :global(.button) {
    flex: 1 1 auto;
  }
</style>
