/** The pack that is open: changing it, undo, and what the server finds wrong with it. */
import { createContext } from 'svelte';
import { ApiError } from '../api';
import type { CheckedPack, Edition, Fault, Toolkit } from '../api/packs';
import { t } from '../i18n';
import { randomId, type Stored } from '../shell/stored.svelte';
import { isUnchanged, ownBoard } from './entries';
import { amended, recorded, redone, undone } from './history';
import { same, startsWith, valueAt, type PackData, type Path } from './pack';
import { addPack, adoptOldWork, newPack, savedPack, titleOf, unusedTitle } from './saved';
import type { Place, SavedPack } from './saved';
import { checkWork, editionOf, freshWork, typoFaults, withChecked, withFileRead } from './work';
import { withPack, withTypo, withValue, type Work } from './work';

const PAUSE_MS = 250;

type History = SavedPack['history'];

export class PackEditor {
  readonly id: string;
  readonly toolkit: Toolkit;
  /** Each of the browser's tabs has its own. */
  place: Place;
  error = $state.raw<ApiError | null>(null);

  readonly #saved: Stored<SavedPack | null>;
  /** The latest that was seen. It stands in if another tab erases the pack. */
  #lastSeen: SavedPack;
  #answer = $state.raw<{ work: Work; file: CheckedPack }>();
  #gesture = { name: undefined as unknown, id: '' };

  constructor(id: string, toolkit: Toolkit) {
    this.id = id;
    this.toolkit = toolkit;
    adoptOldWork(this.fresh());
    this.#lastSeen = newPack(this.fresh());
    this.#saved = savedPack(addPack(this.#lastSeen, id));
    this.place = $state.raw(this.#current.place);
  }

  get #current(): SavedPack {
    return (this.#lastSeen = this.#saved.value ?? this.#lastSeen);
  }
  get work(): Work {
    return this.#current.history.present;
  }
  get title(): string {
    return titleOf(this.#current);
  }
  get pack(): PackData {
    return this.work.pack;
  }
  get canUndo(): boolean {
    return this.#current.history.past.length > 0;
  }
  get canRedo(): boolean {
    return this.#current.history.future.length > 0;
  }
  /** Whether `text`, `faults` and `warnings` are those of the pack as it is now. */
  get upToDate(): boolean {
    return same(this.#answer?.work, this.work);
  }
  /** The pack as a file. */
  get text(): string {
    return this.work.text ?? this.#answer?.file.text ?? '';
  }
  get faults(): Fault[] {
    return [...typoFaults(this.work), ...(this.#answer?.file.faults ?? [])];
  }
  get warnings(): Fault[] {
    return this.#answer?.file.warnings ?? [];
  }
  get edition(): Edition {
    return editionOf(this.work, this.toolkit);
  }

  /** The start of a new pack: the latest edition, under a title that no other pack has. */
  fresh(title = t('workshop.untitled')): Work {
    return freshWork(this.toolkit.editions.at(-1)!, unusedTitle(title));
  }

  get<Value>(path: Path): Value | undefined {
    return valueAt(this.pack, path) as Value | undefined;
  }

  /** One step for undo. Changes in a row that name the same gesture are undone together. */
  change(edit: (work: Work) => Work, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture.name) {
      this.#gesture = { name: gesture, id: randomId() };
    }
    const [place, { id }] = [this.#shownPlace, this.#gesture];
    this.#changeHistory((history) => recorded(history, edit(history.present), place, id));
  }

  changePack(edit: (pack: PackData) => PackData): void {
    this.change((work) => withPack(work, edit(work.pack)));
  }

  set(path: Path, value: unknown, gesture?: unknown): void {
    this.change((work) => withValue(work, path, value), gesture);
  }

  typoAt(path: Path): string | undefined {
    return this.work.typos.find((typo) => same(typo.path, path))?.text;
  }

  setTypo(path: Path, text: string | undefined): void {
    if (text !== this.typoAt(path))
      this.change((work) => withTypo(work, path, text), path.join('.'));
  }

  /** Both go to where the change was made, so that nothing is undone unseen. */
  undo(): void {
    this.#step('past', undone);
  }
  redo(): void {
    this.#step('future', redone);
  }

  /** The entry that a section shows, of a table that it shows one at a time. */
  chosen(table: 'boards' | 'old_one_cards'): string {
    const id = this.place[table];
    if (Object.hasOwn(this.pack[table], id)) return id;
    if (table === 'boards') return ownBoard(this.pack, this.edition.pack as PackData);
    return Object.keys(this.pack[table])[0]!;
  }

  go(to: Partial<Place>): void {
    const place = (this.place = { ...this.place, ...to });
    this.#saved.update((saved) => saved && { ...saved, place });
  }

  faultsUnder(path: Path): Fault[] {
    return this.faults.filter((fault) => startsWith(fault.key, path));
  }

  warningsUnder(path: Path): Fault[] {
    return this.warnings.filter((warning) => startsWith(warning.key, path));
  }

  /** Null for a number that the box gives, or that has been changed. */
  markOf(path: Path): 'ours' | 'checked' | null {
    const [key, { ours, pack }] = [path.join('.'), this.edition];
    if (!ours.includes(key) || !isUnchanged(this.pack, pack as PackData, path)) return null;
    return this.work.checked.includes(key) ? 'checked' : 'ours';
  }

  setChecked(path: Path, checked: boolean): void {
    this.change((work) => withChecked(work, path.join('.'), checked));
  }

  /** How many numbers or cards in these tables are still ours. */
  oursIn(tables: readonly string[]): number {
    const paths = this.edition.ours.map((key) => key.split('.'));
    return paths.filter((path) => tables.includes(path[0]!) && this.markOf(path) === 'ours').length;
  }

  /** Asks the server, unless it has already answered for this very work. */
  async check(): Promise<void> {
    const { work } = this;
    if (this.upToDate) return;
    try {
      const file = await checkWork(work);
      if (!same(work, this.work)) return;
      const read = work.unread && 'pack' in file ? withFileRead(work, file) : work;
      if (read !== work) {
        this.#changeHistory((now) => (same(now.present, work) ? amended(now, read) : now));
      }
      [this.#answer, this.error] = [{ work: read, file }, null];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (same(work, this.work)) this.error = error;
    }
  }

  /** For an effect: checks each change, once the typing pauses. */
  checkSoon(): () => void {
    void this.work;
    const timer = setTimeout(() => void this.check(), PAUSE_MS);
    return () => clearTimeout(timer);
  }

  /** Once it has been changed, the map on show stays on show. */
  get #shownPlace(): Place {
    if (this.place.section === 'boards')
      this.place = { ...this.place, boards: this.chosen('boards') };
    return this.place;
  }

  #step(from: 'past' | 'future', take: (history: History) => History): void {
    const step = this.#current.history[from].at(-1);
    if (!step) return;
    this.#gesture.name = undefined;
    this.#changeHistory(take);
    this.go(step.place);
  }

  /** A change also brings back a pack that another tab has deleted. */
  #changeHistory(change: (history: History) => History): void {
    const lastSeen = this.#current;
    this.#saved.update((latest) => {
      const saved = latest ?? lastSeen;
      const history = change(saved.history);
      return history === saved.history ? latest : { ...saved, history, deleted: false };
    });
  }
}

export const [usePackEditor, providePackEditor] = createContext<PackEditor>();
