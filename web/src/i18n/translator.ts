import { IntlMessageFormat } from 'intl-messageformat';

export type Params = Record<string, string | number | boolean | Date | null | undefined>;

/** Messages are plain text: `<b>` in one is not markup. */
export function compile(message: string, language: string): IntlMessageFormat {
  return new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
}

/** One language's messages, each parsed when first used. */
export class Translator {
  readonly #compiled = new Map<string, IntlMessageFormat>();
  readonly #lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

  constructor(
    readonly language: string,
    readonly messages: ReadonlyMap<string, string>,
  ) {}

  /** A faulty message is reported and shown as its key, rather than taking the page down. */
  format(key: string, params?: Params): string {
    try {
      const parts = this.#message(key).format(params);
      return typeof parts === 'string' ? parts : [parts].flat().join('');
    } catch (cause) {
      console.error(`Cannot show the ${this.language} message "${key}": ${String(cause)}`);
      return key;
    }
  }

  list(items: Iterable<string>, type: Intl.ListFormatType): string {
    return (this.#lists[type] ??= new Intl.ListFormat(this.language, { type })).format(items);
  }

  #message(key: string): IntlMessageFormat {
    let compiled = this.#compiled.get(key);
    if (!compiled) {
      const message = this.messages.get(key);
      if (message === undefined) throw new Error('no catalogue has it');
      compiled = compile(message, this.language);
      this.#compiled.set(key, compiled);
    }
    return compiled;
  }
}
