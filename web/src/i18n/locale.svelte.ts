/** The current language. Whatever calls `t`, `has` or `list` is redrawn when it changes. */
import { stored } from '../shell/stored.svelte';
import { bestLanguage, loadMessages } from './catalogues';
import { Translator, type Params } from './translator';

export type { Params };

const inBrowser = typeof document !== 'undefined';
const chosen = stored<string>('auztralia.language', '');

const first = bestLanguage(inBrowser ? [chosen.value, ...navigator.languages] : []);
if (inBrowser) document.documentElement.lang = first;

let translator = $state.raw(new Translator(first, new Map()));
let areas: readonly string[] = [];
let loading: Promise<unknown> = Promise.resolve();

/** One at a time, so that the later of two choices wins, and no area is lost in a switch. */
function load(more: readonly string[], language?: string): Promise<void> {
  const loaded = loading.then(async () => {
    const tag = language ?? translator.language;
    const wanted = [...areas, ...more.filter((area) => !areas.includes(area))];
    if (!language && wanted.length === areas.length) return;
    translator = new Translator(tag, await loadMessages(tag, wanted));
    areas = wanted;
  });
  loading = loaded.catch(() => {});
  return loaded;
}

export const locale = {
  /** Nothing can be worded until this is done. */
  start: () => load([], first),

  /** Adds the messages of these files of `later/`, in this language and any that follows. */
  need: (...more: string[]) => load(more),

  get(): string {
    return translator.language;
  },

  /** Switches once the language's messages have arrived. Of two quick choices the later wins. */
  async set(tag: string): Promise<void> {
    const language = bestLanguage([tag]);
    await load([], language);
    if (inBrowser) document.documentElement.lang = language;
    chosen.value = language;
  },
};

/** A module that is loaded late, once the messages of `later/` that it needs are there too. */
export async function worded<Module>(module: Promise<Module>, ...more: string[]): Promise<Module> {
  return (await Promise.all([module, locale.need(...more)]))[0];
}

export function t(key: string, params?: Params): string {
  return translator.format(key, params);
}

export function has(key: string): boolean {
  return translator.messages.has(key);
}

/** "a, b and c", or with `disjunction` "a, b or c". */
export function list(items: Iterable<string>, type: Intl.ListFormatType = 'conjunction'): string {
  return translator.list(items, type);
}
