/** What the new-game page lets a player choose, and the game that the choices make. */
import type { Deal, NewGame, Options } from '../api';
import { has, t } from '../i18n';
import { COOP, difficultyOf, otherVariants, type Setup } from '../shell/setup';
import { SITE } from '../shell/site';
import { stored } from '../shell/stored.svelte';

export interface SeatChoice {
  /** A person's. It may be left empty. */
  name: string;
  bot: string | null;
  /** It is for a guest, who joins by a link. */
  invite?: boolean;
}

export interface Choices {
  board: string;
  seats: SeatChoice[];
  difficulty: string;
  /** An objective, "random" or "none". */
  objective: string;
  variants: string[];
}

export const lastChoices = stored<Choices>('auztralia.choices', {
  board: 'eastern',
  seats: [],
  difficulty: 'normal',
  objective: 'random',
  variants: [],
});

export function botName(bot: string): string {
  return has(`pages.bot.${bot}`) ? t(`pages.bot.${bot}`) : bot;
}

/** The first seat is a person's, and further ones begin as a bot of middling strength. */
export function withSeats(seats: SeatChoice[], count: number, { bots }: Options): SeatChoice[] {
  const bot = bots[Math.floor(bots.length / 2)] ?? null;
  return Array.from({ length: count }, (_, at) => seats[at] ?? { name: '', bot: at ? bot : null });
}

/** What there is to choose from. `room` is how many players each board takes. */
export type Offer = Options & { room?: Record<string, number> };

/** The nearest choices that this server offers. Saved ones may be from another release, or junk. */
export function allowed(choices: Choices, options: Offer): Choices {
  const roomOn = (board: string) => options.room?.[board] ?? options.max_players;
  const most = Math.max(...Object.keys(options.boards).map(roomOn));
  const count = Math.min(Math.max(1, choices.seats.length), most);
  const boards = Object.keys(options.boards).filter((board) => roomOn(board) >= count);
  const board = boards.includes(choices.board) ? choices.board : boards[0]!;
  const seats = withSeats(choices.seats, count, options).map(({ name, bot, invite }) => ({
    name: typeof name === 'string' ? name : '',
    bot: bot ? (options.bots.includes(bot) ? bot : options.bots.at(-1)!) : null,
    ...(invite && !bot && !SITE && { invite: true }),
  }));
  const objectives = ['none', ...options.boards[board]!];
  return {
    board,
    seats,
    difficulty: difficultyOf(options.variants.filter((variant) => variant === choices.difficulty)),
    objective: objectives.includes(choices.objective) ? choices.objective : 'random',
    variants: extraVariants(options).filter(
      (variant) => choices.variants.includes(variant) && (variant !== COOP || count > 1),
    ),
  };
}

export function extraVariants(options: Options): string[] {
  return otherVariants(options.variants);
}

export function setupOf({ board, seats, difficulty, objective, variants }: Choices): Setup {
  return {
    board,
    variants: difficulty === 'normal' ? variants : [difficulty, ...variants],
    objective: seats.length > 1 || objective === 'none' ? null : objective,
  };
}

/** The choices that play a deal, with as many of these seats as it has room for. */
export function choicesFor(deal: Deal, seats: SeatChoice[], options: Offer): Choices {
  const choices = {
    board: deal.board,
    seats: withSeats(seats, Math.min(deal.players, options.max_players), options),
    difficulty: difficultyOf(deal.variants),
    objective: deal.objective ?? 'none',
    variants: deal.variants,
  };
  return allowed(choices, options);
}

export function playsDeal(choices: Choices, seed: string, deal: Deal): boolean {
  const text = ({ players, board, variants, objective, seed }: Omit<Deal, 'edition'>) =>
    JSON.stringify([players, board, variants.toSorted(), objective, seed]);
  const chosen = { ...setupOf(choices), players: choices.seats.length, seed: seed.trim() };
  return text(chosen) === text(deal);
}

/** The name that each seat plays under. Bots of one level are numbered. */
export function seatNames(seats: SeatChoice[]): string[] {
  return seats.map(({ name, bot, invite }, at) => {
    if (!bot) return (!invite && name.trim()) || t('pages.player', { number: at + 1 });
    const alike = [...seats.keys()].filter((other) => seats[other]!.bot === bot);
    return alike.length > 1 ? `${botName(bot)} ${alike.indexOf(at) + 1}` : botName(bot);
  });
}

export function gameOf(choices: Choices, options: Options, typedSeed = ''): NewGame {
  const seed = typedSeed.trim();
  const setup = setupOf(choices);
  if (setup.objective === 'random') {
    const offered = options.boards[setup.board]!;
    // One seed must always give one game, so it picks the objective too.
    const roll = seed ? sumOfLetters(seed) : Math.floor(Math.random() * offered.length);
    setup.objective = offered[roll % offered.length] ?? null;
  }
  const names = seatNames(choices.seats);
  const players = choices.seats.map((seat, at) => ({ ...seat, name: names[at]! }));
  return { ...setup, edition: options.edition, players, seed: seed || null };
}

function sumOfLetters(text: string): number {
  return [...text].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0);
}
