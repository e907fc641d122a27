<!-- @component What the game is, and the quickest ways into it. -->
<script lang="ts">
  import { createGame, startTutorial, type Components, type Options } from '../../api';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { href } from '../../shell/router.svelte';
  import { setupText } from '../../shell/setup';
  import { Task } from '../../shell/task.svelte';
  import { allowed, gameOf, lastChoices, seatNames, setupOf } from '../choices';
  import type { Next } from './next';
  import NextStep from './NextStep.svelte';
  import Poster from './Poster.svelte';

  interface Props {
    options: Options;
    components: Components;
    next: Next | null;
  }
  let { options, components, next }: Props = $props();

  const task = new Task();
  const choices = $derived(allowed(lastChoices.value, options));

  const play = () => task.start(() => createGame(gameOf(choices, options)));

  function learn() {
    const [name] = seatNames(choices.seats.filter((seat) => !seat.bot));
    void task.start(() => startTutorial({ name }));
  }
</script>

<div class="hero">
  <div class="poster on-paper"><Poster {components} /></div>
  <div class="pitch">
    <p class="eyebrow">{t('pages.hero.kind', { most: options.max_players })}</p>
    <h1>Au<span>Z</span>tralia</h1>
    <p class="lead">{t('pages.hero.lead')}</p>
    <div class="ways">
      <div class="next"><NextStep {next} {task} onlearn={learn} /></div>
      <button type="button" class="button large" aria-describedby="last-choices" onclick={play}>
        <Icon name="play" />
        {t('pages.play_now')}
      </button>
      <a class="button large" href={href('/new')}><Icon name="settings" /> {t('shell.new_game')}</a>
    </div>
    <small id="last-choices">
      {t('pages.play_now.with', {
        players: choices.seats.length,
        setup: setupText(setupOf(choices)),
      })}
    </small>
    {#if next?.kind !== 'tutorial'}
      <button type="button" class="button quiet small" onclick={learn}>
        <Icon name="hint" />
        {t('pages.learn')}
      </button>
    {/if}
    <Alert error={task.error} />
  </div>
</div>

<style>
  .hero {
    position: relative;
    overflow: clip;
    border-bottom: 1px solid var(--brass-dark);
    background: radial-gradient(ellipse at 35% 0, #2b123fcc, transparent 55%), var(--baize-dark);
  }
  .poster {
    position: absolute;
    inset: 0 0 0 36%;
    mask-image: linear-gradient(90deg, transparent 4%, #0005 17%, #000 33%);
  }
  .poster::after {
    position: absolute;
    inset: 0;
    background: linear-gradient(165deg, #2b123fcc, #6d2f9624 28%, transparent 45%);
    box-shadow: inset 0 0 90px rgb(30 15 5 / 55%);
    content: '';
  }
  .pitch {
    position: relative;
    display: grid;
    gap: var(--space-3);
    align-content: center;
    justify-items: start;
    width: var(--page-width);
    min-height: max(29rem, 37vw);
    margin: auto;
    padding-block: var(--space-6);
  }
  h1 {
    color: var(--brass-light);
    font-size: clamp(3.25rem, 7vw, 6rem);
    line-height: 1;
    text-shadow: 0 3px 0 #0008;
  }
  h1 span {
    color: var(--ichor);
    text-shadow:
      0 0 24px #a54be6,
      0 3px 0 var(--violet);
  }
  .lead {
    max-width: min(29rem, 40vw);
    font-size: var(--text-l);
  }
  small {
    max-width: min(29rem, 40vw);
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    width: min(27rem, 46vw);
    margin-top: var(--space-3);
  }
  .ways .button {
    padding-inline: var(--space-3);
  }
  .next {
    grid-column: span 2;
  }
  .quiet {
    margin-left: -10px;
  }
  /* A phone on its side keeps the poster beside the words, so that the buttons are in sight. */
  @media (height < 500px) and (orientation: landscape) {
    .pitch {
      gap: var(--space-2);
      min-height: 0;
      padding-block: var(--space-3);
    }
    .poster {
      left: 45%;
    }
    .lead,
    small {
      max-width: 52vw;
    }
    .lead {
      font-size: var(--text-m);
    }
    .ways {
      margin-top: 0;
    }
  }
  @media (max-width: 900px) and ((height >= 500px) or (orientation: portrait)) {
    .poster {
      position: relative;
      inset: 0;
      height: clamp(15rem, 55vw, 30rem);
      margin-bottom: -2.5rem;
      mask-image: linear-gradient(#000 62%, transparent 94%);
    }
    .pitch {
      justify-items: center;
      min-height: 0;
      padding-block: var(--space-4) var(--space-5);
      text-align: center;
    }
    .lead,
    small {
      max-width: 32rem;
    }
    .lead {
      font-size: var(--text-m);
    }
    .ways {
      width: min(100%, 32rem);
      margin: 0;
    }
    .quiet {
      margin: 0;
    }
  }
</style>
