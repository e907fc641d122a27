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
let lastAsked = first;

export const locale = {
  /** Nothing can be worded until this is done. */
  async start(): Promise<void> {
    translator = new Translator(first, await loadMessages(first));
  },

  get(): string {
    return translator.language;
  },

  /** Switches once the language's messages have arrived. Of two quick choices the later wins. */
  async set(tag: string): Promise<void> {
    const language = bestLanguage([tag]);
    lastAsked = language;
    const messages = await loadMessages(language);
    if (lastAsked !== language) return;
    translator = new Translator(language, messages);
    if (inBrowser) document.documentElement.lang = language;
    chosen.value = language;
  },
};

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
