<!-- @component The page that lists the puzzles. -->
<script lang="ts">
  import { myGames, playedGames, type Briefing } from '../api';
  import { getScenarios } from '../api/scenarios';
  import Icon from '../art/Icon.svelte';
  import { inLanguage } from '../art/words';
  import { t } from '../i18n';
  import { conditionText } from '../scenario/conditions';
  import { bestAt, nextPuzzle } from '../scenario/progress';
  import { startBuiltIn } from '../scenario/starting';
  import Alert from '../shell/Alert.svelte';
  import Bar from '../shell/Bar.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import { href } from '../shell/router.svelte';
  import { Task } from '../shell/task.svelte';

  const task = new Task();

  const load = () => Promise.all([getScenarios(), myGames()]);
  const play = (puzzle: Briefing) => task.start(() => startBuiltIn(puzzle));
</script>

<Loaded title={t('puzzle.title')} {load}>
  {#snippet children([{ puzzles }])}
    {const bests = $derived(puzzles.map(({ id }) => bestAt(id, playedGames())))}
    {const next = $derived(nextPuzzle(puzzles, playedGames()))}
    {const solved = $derived(bests.filter(Boolean).length)}
    <Bar />
    <main>
      <header>
        <div class="about">
          <h1>{t('puzzle.title')}</h1>
          <p class="muted">{t('puzzle.about')}</p>
        </div>
        <div class="count">
          <p data-solved={solved}>{t('puzzle.count', { solved, count: puzzles.length })}</p>
          <div class="bar"><i style:width="{(100 * solved) / puzzles.length}%"></i></div>
        </div>
        <div class="ways">
          {#if next}
            <button type="button" class="button primary large" onclick={() => play(next)}>
              {t(solved ? 'puzzle.next' : 'puzzle.first')}
              <Icon name="arrow_right" />
            </button>
          {/if}
          <a class="button quiet small" href={href('/campaign')}>{t('campaign.title')}</a>
        </div>
      </header>
      <div class="error"><Alert error={task.error} /></div>
      <ol>
        {#each puzzles as puzzle, index (puzzle.id)}
          {const best = $derived(bests[index])}
          <li>
            <button
              type="button"
              class={['panel', { solved: best, next: puzzle === next }]}
              data-puzzle={puzzle.id}
              onclick={() => play(puzzle)}
            >
              <span class="number">{index + 1}</span>
              <strong>{inLanguage(puzzle.name)}</strong>
              <span class="goal">
                {#each puzzle.conditions as each (each)}<small>{conditionText(each)}</small>{/each}
              </span>
              {#if best}
                <span class={['stamp', { assisted: best.assisted }]}>
                  <Icon name={best.assisted ? 'hint' : 'check'} />
                  {t(best.assisted ? 'puzzle.solved.assisted' : 'puzzle.solved')}
                </span>
              {/if}
            </button>
          </li>
        {/each}
      </ol>
    </main>
  {/snippet}
</Loaded>

<style>
  main {
    width: min(76rem, 100% - 2rem);
    margin: var(--space-5) auto var(--space-6);
  }
  header,
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
    align-items: center;
  }
  header {
    margin-bottom: var(--space-5);
  }
  h1 {
    color: var(--brass-light);
  }
  .about {
    flex: 3 1 20rem;
  }
  .count {
    flex: 1 1 10rem;
    font-weight: 700;
  }
  .ways {
    gap: var(--space-2);
  }
  .bar {
    display: flex;
    height: 10px;
    margin-top: var(--space-1);
    border: 1px solid var(--brass);
    border-radius: var(--radius-s);
    background: var(--baize-dark);
  }
  i {
    background: var(--brass-plate);
  }
  .error {
    position: sticky;
    top: var(--space-2);
    z-index: 1;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li button {
    display: grid;
    grid-template: auto 1fr / 2.6rem minmax(0, 1fr);
    gap: 2px var(--space-3);
    width: 100%;
    height: 100%;
    padding: var(--space-3) var(--space-4) var(--space-3) var(--space-3);
    text-align: start;
    cursor: pointer;
    transition: translate var(--quick);
  }
  li button:hover {
    background-color: var(--paper-light);
    translate: 0 -2px;
  }
  .solved {
    background-color: var(--paper-dark);
  }
  .next:not(:focus-visible) {
    outline: 3px solid var(--brass);
    outline-offset: 1px;
  }
  .number {
    display: grid;
    grid-row: span 2;
    place-items: center;
    height: 2.3rem;
    background: var(--baize-light);
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
    color: var(--brass-light);
    font-size: 1.125rem;
    font-weight: 700;
  }
  .solved .number {
    background: var(--brass-plate);
    color: var(--ink);
  }
  strong {
    font: 700 1.125rem / 1.15 var(--font-story);
  }
  .goal {
    display: grid;
    align-content: start;
    line-height: 1.25;
  }
  .stamp {
    grid-column: 2;
    justify-self: end;
    padding: 0 6px;
    border: 3px double;
    border-radius: var(--radius-s);
    color: var(--good);
    font-size: var(--text-xs);
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
    rotate: -4deg;
  }
  .assisted {
    color: var(--brass-dark);
  }
</style>
