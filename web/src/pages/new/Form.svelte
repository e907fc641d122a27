<!-- @component The choices for a new game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { createGame, type Deal } from '../../api';
  import Icon from '../../art/Icon.svelte';
  import { nameOf } from '../../art/names';
  import { usePack } from '../../art/pack.svelte';
  import { objectiveText, variantText } from '../../cards/text';
  import { t, worded } from '../../i18n';
  import { describeInReference } from '../../reference/reference.svelte';
  import { briefed, scenarioNames } from '../../scenario/starting';
  import Alert from '../../shell/Alert.svelte';
  import { route } from '../../shell/router.svelte';
  import { COOP, DIFFICULTIES, difficultyName, objectiveName, setupText } from '../../shell/setup';
  import { Task } from '../../shell/task.svelte';
  import PackChoice, { type ChosenPack } from '../../workshop/PackChoice.svelte';
  import {
    allowed,
    choicesFor,
    extraVariants,
    gameOf,
    lastChoices,
    playsDeal,
    setupOf,
    type Choices,
  } from '../choices';
  import BoardPicture from './BoardPicture.svelte';
  import EditionChoice from './EditionChoice.svelte';
  import type { EditionOffer } from './editions';
  import OptionCard from './OptionCard.svelte';
  import SeatChoices from './SeatChoices.svelte';

  interface Props {
    /** The edition that the page opens with. */
    first: EditionOffer;
    /** A shared deal to begin from, rather than the last choices. */
    deal: Deal | null;
  }
  let { first, deal }: Props = $props();

  const ALLY = 'normal';

  const task = new Task();
  const changingEdition = new Task();
  let builtIn = $state.raw(untrack(() => first));
  let seed = $state(untrack(() => deal?.seed ?? ''));
  let pack = $state.raw<ChosenPack>();
  let choosingPack = $state(false);
  const boards = $derived(pack?.boards ?? builtIn.boards);
  const options = $derived({
    ...builtIn.options,
    ...(pack && { boards: pack.objectives, variants: Object.keys(boards[0]!.variants) }),
    room: Object.fromEntries(boards.map(({ board, rules }) => [board, rules.max_players])),
    max_players: Math.max(...boards.map(({ rules }) => rules.max_players)),
  });
  let wanted = $state.raw(untrack(firstChoices));
  const choices = $derived(allowed(wanted, options));
  const scenario = $derived(boards.find((each) => each.scenario)?.scenario);
  const components = $derived(boards.find(({ board }) => board === (scenario ?? choices).board)!);
  const solo = $derived(choices.seats.length === 1);
  const seedTooLong = $derived([...seed.trim()].length > options.max_seed);
  const ready = $derived(!choosingPack && !changingEdition.busy && !seedTooLong);
  const difficulties = $derived(
    DIFFICULTIES.filter((each) => each === 'normal' || options.variants.includes(each)),
  );

  usePack(() => components);
  describeInReference(async () => components);

  function firstChoices(): Choices {
    const last = allowed(lastChoices.value, options);
    if (deal) return choicesFor(deal, last.seats, options);
    return onBoard(last, new URLSearchParams(route.query).get('board') ?? last.board);
  }

  /** A board that was asked for keeps as many of the seats as it has room for. */
  function onBoard(from: Choices, board: string): Choices {
    return { ...from, board, seats: from.seats.slice(0, options.room[board]) };
  }

  function choose(part: Partial<Choices>) {
    wanted = allowed({ ...choices, ...part }, options);
    if (!deal) lastChoices.value = wanted;
  }

  function toggle(variant: string, on: boolean) {
    const others = choices.variants.filter((other) => other !== variant);
    choose({ variants: on ? [...others, variant] : others });
  }

  function aboutBoard(generated: boolean, limit: number): string | undefined {
    if (limit < builtIn.options.max_players) return t('pages.new.board.most', { limit });
    return generated ? t('pages.new.board.generated') : undefined;
  }

  function describe(variant: string): string {
    if (variant === 'normal') return variantText(usualNumbers(), {});
    if (variant === COOP && solo) return t('pages.new.coop_needs_two');
    return variantText(components.variants[variant] ?? {}, components.extra);
  }

  /** What the other difficulties change, as it is without them. */
  function usualNumbers() {
    const { gold = 0, coal = 0, iron = 0 } = components.start;
    const changed = difficulties.flatMap((each) =>
      Object.keys(components.variants[each]?.rules ?? {}),
    );
    const rules = Object.entries(components.rules).filter(([rule]) => changed.includes(rule));
    return { rules: Object.fromEntries(rules), start: { gold, coal, iron } };
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (ready) void task.start(create);
  }

  function create(): Promise<string> {
    if (!scenario) return createGame(gameOf(choices, options, seed), pack?.text);
    const names = scenarioNames(scenario, choices.seats[0]!.name);
    const players = names.map((name, seat) => ({ name, bot: seat ? ALLY : null }));
    return briefed(createGame({ players, seed: seed.trim() || null }, pack?.text));
  }

  /** This Enter only picks a word of an input method. Safari tells so by the key code alone. */
  function onkeydown(event: KeyboardEvent) {
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === 'Enter' && composing) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<form class="panel" aria-labelledby="new-game" {onsubmit}>
  <header>
    <h1 id="new-game">{t(deal ? 'pages.new.shared' : 'shell.new_game')}</h1>
    {#if deal}
      <p role="status">
        {t(playsDeal(choices, seed, deal) ? 'pages.new.shared.same' : 'pages.new.shared.changed')}
      </p>
    {/if}
    <small><Icon name="info" /> {t('pages.new.numbers_differ')}</small>
  </header>

  <div class="column">
    {#if scenario}
      <label class="field">
        <span class="eyebrow">{t('scenario.your_name')}</span>
        <input
          placeholder={t('pages.player', { number: 1 })}
          maxlength={options.max_name}
          autocomplete="off"
          value={choices.seats[0]!.name}
          oninput={({ currentTarget: { value: name } }) =>
            choose({ seats: choices.seats.with(0, { ...choices.seats[0]!, name }) })}
        />
      </label>
    {:else}
      <SeatChoices seats={choices.seats} {options} onchange={(seats) => choose({ seats })} />
    {/if}
    {#if !deal}<PackChoice
        bind:pack
        bind:busy={choosingPack}
        onboard={(board) => (wanted = onBoard(wanted, board))}
      />{/if}
    <fieldset hidden={Boolean(scenario)}>
      <legend>{t('pages.new.board')}</legend>
      <div class="choices">
        {#each boards as { board, hexes, generated, rules } (board)}
          <OptionCard
            name="board"
            title={nameOf('board', board)}
            text={aboutBoard(generated, rules.max_players)}
            disabled={choices.seats.length > rules.max_players}
            checked={choices.board === board}
            onchange={() => choose({ board })}
          >
            <BoardPicture {hexes} />
          </OptionCard>
        {/each}
      </div>
    </fieldset>
    <label class="field">
      <span class="eyebrow">{t('pages.new.seed')}</span>
      <input
        bind:value={seed}
        placeholder={t('pages.new.seed.about')}
        autocomplete="off"
        spellcheck="false"
        aria-invalid={seedTooLong}
      />
    </label>
    {#if !deal && !pack}<EditionChoice bind:offer={builtIn} task={changingEdition} />{/if}
  </div>

  {#if scenario}
    <div class="column briefing">
      {#await worded(import('./ScenarioBriefing.svelte'), 'campaign', 'conditions') then { default: ScenarioBriefing }}
        {#if scenario}<ScenarioBriefing briefing={scenario} />{/if}
      {:catch}
        <Alert error={{ code: 'not_loaded' }} />
      {/await}
    </div>
  {/if}
  <div class="column" hidden={Boolean(scenario)}>
    <fieldset>
      <legend>{t('pages.new.difficulty')}</legend>
      <div class="choices steps">
        {#each difficulties as difficulty (difficulty)}
          <OptionCard
            name="difficulty"
            title={difficultyName(difficulty)}
            text={describe(difficulty)}
            checked={choices.difficulty === difficulty}
            onchange={() => choose({ difficulty })}
          />
        {/each}
      </div>
    </fieldset>
    {#if solo}
      <fieldset>
        <legend>{t('pages.new.objective')}</legend>
        <div class="choices">
          {#each ['none', 'random', ...options.boards[choices.board]!] as objective (objective)}
            {const face = $derived(components.objectives[objective])}
            <OptionCard
              name="objective"
              title={objectiveName(objective === 'none' ? null : objective)}
              text={face ? objectiveText(face) : t(`pages.new.objective.${objective}`)}
              icon={face && objective}
              iconGroup="objective"
              checked={choices.objective === objective}
              onchange={() => choose({ objective })}
            />
          {/each}
        </div>
      </fieldset>
    {/if}
    <fieldset hidden={extraVariants(options).length === 0}>
      <legend>{t('pages.new.variants')}</legend>
      <div class="choices">
        {#each extraVariants(options) as variant (variant)}
          <OptionCard
            type="checkbox"
            title={nameOf('variant', variant)}
            text={describe(variant)}
            disabled={variant === COOP && solo}
            checked={choices.variants.includes(variant)}
            onchange={(event) => toggle(variant, event.currentTarget.checked)}
          />
        {/each}
      </div>
    </fieldset>
  </div>

  <footer>
    {#if seedTooLong}
      <p role="alert">{t('pages.new.seed.too_long', { limit: options.max_seed })}</p>
    {:else if task.error}
      <Alert error={task.error} />
    {:else if scenario}
      <p class="muted">{t('scenario.decides')}</p>
    {:else}
      <p class="muted">{setupText(setupOf(choices), pack ? { pack: pack.name } : options)}</p>
    {/if}
    <button class="button primary large" disabled={!ready}>
      {t('pages.new.start')}
      <Icon name="arrow_right" />
    </button>
  </footer>
</form>

<style>
  form {
    --edge: var(--space-5);
    display: grid;
    grid-template-columns: minmax(0, 26rem) minmax(0, 1fr);
    gap: var(--space-4) var(--space-6);
    width: min(80rem, 100% - 2rem);
    margin: var(--space-4) auto;
    padding: var(--space-4) var(--edge) 0;
  }
  header,
  footer {
    display: flex;
    grid-column: 1 / -1;
    gap: var(--space-1) var(--space-4);
    align-items: center;
    justify-content: space-between;
  }
  header {
    flex-wrap: wrap;
    padding-bottom: var(--space-2);
    border-bottom: 3px double var(--line);
  }
  .column {
    display: grid;
    gap: var(--space-4);
    align-content: start;
  }
  .briefing {
    max-width: 36rem;
  }
  .choices {
    grid-template-columns: repeat(auto-fill, minmax(min(50% - 4px, 10rem), 1fr));
  }
  .steps {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .steps :global(label) {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    padding-block: 5px;
  }
  footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    margin-inline: calc(-1 * var(--edge));
    padding: 10px var(--edge);
    border-top: 1px solid var(--paper-edge);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--paper-dark);
  }
  [role='alert'] {
    color: var(--text-danger);
    font-weight: 700;
  }
  footer button {
    flex: none;
  }
  /* So that what the keyboard reaches is never under the footer. */
  form :global(:is(input, select)) {
    scroll-margin-bottom: 6rem;
  }
  @media (max-width: 900px) {
    form {
      --edge: var(--space-3);
      grid-template-columns: minmax(0, 1fr);
      width: calc(100% - 1rem);
      margin-block: var(--space-2);
    }
    footer {
      font-size: var(--text-s);
      line-height: 1.2;
    }
    footer button {
      padding-inline: var(--space-2);
      font-size: var(--text-m);
    }
  }
</style>
