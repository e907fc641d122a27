<!-- @component Where a "beat my margin" link leads. -->
<script lang="ts">
  import { ApiError, getOptions, myGames, playedGames } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import Bar from '../shell/Bar.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { href, route } from '../shell/router.svelte';
  import { packText } from '../shell/setup';
  import { Task } from '../shell/task.svelte';
  import { accept, challengeIn, checkOffered, type Challenge } from './challenge';
  import ChallengeResult from './ChallengeResult.svelte';
  import { dayOf } from './days';
  import DealSheet from './DealSheet.svelte';
  import Plate from './Plate.svelte';
  import { dayOfDeal } from './schedule';
  import Scoreline from './Scoreline.svelte';
  import { dealOf, sameDeal, scoreOf } from './solo';
  import { startDeal } from './starting';
  import { marksOf, senderOf } from './wording';

  const task = new Task();

  async function load() {
    const challenge = challengeIn(route.query);
    const { deal } = challenge;
    const latest = await getOptions();
    checkOffered(
      deal,
      latest.editions.includes(deal.edition) ? await getOptions(deal.edition) : latest,
    );
    const day = dayOfDeal(deal);
    // It may be tomorrow already where the sender lives.
    if (day && day > dayOf(new Date())) {
      throw new ApiError({ code: 'challenge_not_yet', params: {}, message: day });
    }
    const games = await myGames();
    const first = playedGames().find(
      (game) => game.source === 'new' && game.mine.length > 0 && sameDeal(dealOf(game), deal),
    );
    return { challenge, day, first, game: games.find(({ id }) => id === first?.id) };
  }

  function play(challenge: Challenge) {
    accept(challenge);
    void task.start(() => startDeal(challenge.deal));
  }
</script>

<Loaded title={t('challenge.title')} {load}>
  {#snippet children({ challenge, day, first, game })}
    {const name = $derived(senderOf(challenge))}
    {const score = $derived(first && scoreOf(first))}
    <Bar />
    <main>
      <h1>{t('challenge.title')}</h1>
      <DealSheet
        deal={challenge.deal}
        eyebrow={packText(challenge.deal)}
        title={t('challenge.from', { name })}
        story={t(score ? 'challenge.played' : 'challenge.about')}
      >
        {#if first && score}
          <ChallengeResult
            {challenge}
            {score}
            assisted={first.assisted}
            name={game?.seats[0]!.name}
          />
        {:else}
          <Scoreline>
            {#snippet plates()}
              <Plate label={name} margin={challenge.margin} note={marksOf(challenge)} lit />
            {/snippet}
            <p>{t('challenge.margin')}</p>
            {#if day && !first}<small>{t('challenge.daily')}</small>{/if}
          </Scoreline>
        {/if}
        <Alert error={task.error} />
        {#if game && !game.over}
          <a
            class="button primary large"
            href={href(`/game/${game.id}`)}
            onclick={() => accept(challenge)}
          >
            {t('daily.resume')}
            <Icon name="arrow_right" />
          </a>
        {:else}
          <button
            type="button"
            class={['button', { primary: !score, large: !score }]}
            aria-busy={task.busy}
            onclick={() => play(challenge)}
          >
            {t(first ? 'challenge.again' : 'challenge.accept')}
            <Icon name="arrow_right" />
          </button>
        {/if}
        {#if !score}<a class="learn" href={href('/')}>{t('challenge.learn')}</a>{/if}
      </DealSheet>
    </main>
  {/snippet}
</Loaded>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    width: min(38rem, 100% - 1.5rem);
    margin: var(--space-5) auto var(--space-6);
  }
  h1 {
    color: var(--brass-light);
    font-size: clamp(1.75rem, 5vw, 2.5rem);
    text-align: center;
  }
  .learn {
    justify-self: center;
    font-size: var(--text-s);
  }
</style>
