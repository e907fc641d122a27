<!-- @component Today's deal: start it, go on with it, or see how it went. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../art/Icon.svelte';
  import { attempts, noteAttempts } from '../../daily/attempts';
  import { noonOf } from '../../daily/days';
  import { findPar, parOf } from '../../daily/par';
  import { dailyProgress } from '../../daily/progress';
  import { dailyDeal, EDITION } from '../../daily/schedule';
  import { startDeal } from '../../daily/starting';
  import { today } from '../../daily/today';
  import { parVerdict, twistName } from '../../daily/wording';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { href } from '../../shell/router.svelte';
  import { setupText } from '../../shell/setup';
  import { signed } from '../../shell/signed';
  import { Task } from '../../shell/task.svelte';

  const task = new Task();
  const day = $derived(today());
  const attempt = $derived(attempts().get(day));
  const edition = $derived(attempt?.edition ?? EDITION);
  const deal = $derived(dailyDeal(day, edition));
  const par = $derived(parOf({ day, edition }));
  const { today: standing, streak, catchUp } = $derived(dailyProgress());
  const regular = $derived(attempts().size > 0);

  $effect(() => noteAttempts());

  // Par takes a phone some seconds, so it is not worked out for someone who never plays for it.
  $effect(() => {
    const dated = { day, edition };
    if (regular) untrack(() => findPar(dated)).catch(() => {});
  });
</script>

<section class="panel" aria-labelledby="daily">
  <header>
    <h2 id="daily">{t('pages.daily')}</h2>
    <a class="chip" href={href('/daily')}>
      <Icon name="calendar" label={t('daily.calendar')} />
      {t('pages.daily.date', { now: noonOf(day) })}
    </a>
  </header>
  <p>
    {#if edition === EDITION}<strong>{twistName({ day, edition })}</strong><br />{/if}
    <small>{setupText(deal)}</small>
  </p>
  {#if par !== null || streak > 0}
    <div>
      {#if par !== null}<span class="chip brass">{t('daily.par')} <b>{signed(par)}</b></span>{/if}
      {#if attempt?.score}
        <span class="chip">{t('daily.you')} <b>{signed(attempt.score.margin)}</b></span>
        {#if attempt.assisted}<span class="chip">{t('shell.assisted')}</span>{/if}
      {/if}
      {#if streak > 0}<span class="chip good">
          {t('daily.streak.days', { count: streak })}
        </span>{/if}
    </div>
  {/if}
  {#if attempt?.score && par !== null}
    <p>{parVerdict(attempt.score, par)}</p>
  {:else if !regular || par === null}
    <p class="muted">{t('pages.daily.about')}</p>
  {/if}
  {#if catchUp}<a href={href(`/daily?day=${catchUp}`)}>{t('daily.catch_up')}</a>{/if}
  <Alert error={task.error} />
  {#if standing === 'unplayed' || task.busy}
    <button
      type="button"
      class="button"
      aria-busy={task.busy}
      onclick={() => task.start(() => startDeal(deal))}
    >
      {t('pages.daily.play')}
    </button>
  {:else if standing === 'playing'}
    <a class="button" href={href(`/game/${attempt!.game}`)}>{t('pages.daily.resume')}</a>
  {:else}
    <a class="button" href={href('/daily')}>{t('pages.daily.more')}</a>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  header,
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
  header {
    justify-content: space-between;
  }
  div {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  a.chip {
    min-height: calc(var(--control-height) - 8px);
  }
  .button {
    margin-top: auto;
  }
</style>
