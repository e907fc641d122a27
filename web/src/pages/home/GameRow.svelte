<!-- @component One game in a list: who plays it, how it stands, and a way in. -->
<script lang="ts">
  import type { Summary } from '../../api';
  import Icon from '../../art/Icon.svelte';
  import SeatMark from '../../art/SeatMark.svelte';
  import { inLanguage } from '../../art/words';
  import { headline, medalHeadline } from '../../ending/verdict';
  import { t } from '../../i18n';
  import { outcomeOf } from '../../record/results';
  import Medal from '../../scenario/Medal.svelte';
  import { href } from '../../shell/router.svelte';
  import { seatName } from '../../shell/seatName';
  import { COOP, setupText } from '../../shell/setup';
  import { ago } from './ago';

  interface Props {
    game: Summary;
    /** It is unfinished, and a later try has taken its place. */
    left: boolean;
    onforget: () => void;
  }
  let { game, left, onforget }: Props = $props();

  const names = $derived(game.seats.map(seatName));
  const outcome = $derived(outcomeOf(game));
  const { scenario } = $derived(game);
  const medal = $derived(game.result?.medal);
  const standing = $derived.by(() => {
    if (left) return t('pages.games.left');
    if (scenario && game.over) return medalHeadline(medal, scenario.puzzle);
    const yourTurn = game.to_move !== null && game.mine.includes(game.to_move);
    if (game.waits_for_you && !yourTurn) return t('online.asked');
    if (game.online?.some((seat) => seat.open)) return t('online.gathering');
    if (game.waits_for_you) return t('pages.games.your_turn');
    if (!game.result) return t('pages.games.waiting', { name: names[game.to_move ?? 0] });
    if (outcome && game.mine.length === 1) return t(`pages.games.${outcome}`);
    return headline(game.result.winners, names, game.variants.includes(COOP));
  });
  const notes = $derived([
    scenario
      ? t(scenario.puzzle ? 'pages.games.puzzle' : 'pages.games.scenario')
      : setupText(game, game),
    ...(game.over ? [] : [t('pages.games.space', { space: game.space })]),
    ...(game.source === 'new' ? [] : [t(`pages.games.source.${game.source}`)]),
    ...(game.source === 'new' && game.assisted ? [t('shell.assisted')] : []),
    ago(Date.now() - game.updated),
  ]);
</script>

<li>
  <a href={href(`/game/${game.id}`)}>
    <span class="seats">
      {#if scenario}
        <strong>{inLanguage(scenario.name) || game.pack}</strong>
      {:else}
        {#each names as name, seat (seat)}
          <span>
            <SeatMark {seat} colour={game.online?.[seat]?.colour} /> <strong>{name}</strong>
            {game.result?.scores[seat] ?? ''}
          </span>
        {/each}
        {#if game.result}
          <span><SeatMark seat={null} label={t('ending.old_ones')} /> {game.result.old_ones}</span>
        {/if}
      {/if}
    </span>
    <small>{notes.join(' · ')}</small>
    <span
      class={['chip', { brass: game.waits_for_you && !left, good: outcome && outcome !== 'lost' }]}
    >
      {#if medal && !scenario?.puzzle}<Medal {medal} decorative />{/if}
      {standing}
    </span>
  </a>
  <button
    type="button"
    class="button quiet square"
    aria-label={t('pages.forget')}
    title={t('pages.forget')}
    onclick={onforget}
  >
    <Icon name="trash" />
  </button>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }
  a {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px var(--space-3);
    align-items: center;
    min-width: 0;
    padding: 10px var(--space-2);
    border-radius: var(--radius-s);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover {
    background: var(--wash);
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }
  .chip {
    grid-area: 1 / 2 / 3;
    max-width: 13rem;
    white-space: normal;
  }
  button {
    color: var(--text-soft);
  }
  @media (max-width: 600px) {
    a {
      grid-template-columns: minmax(0, 1fr);
      padding-inline: 0;
    }
    .chip {
      grid-area: auto;
      justify-self: start;
    }
  }
</style>
