/**
 * The catalogues: `<language>/<area>.json`, each a flat map from key to ICU message. Those in
 * `<language>/later/` are fetched only for a page that needs them.
 */

import { SITE } from '../shell/site';

export type Catalogue = Record<string, string>;

const folders = import.meta.glob<Record<string, Catalogue>>('./*/index.ts', { import: 'default' });
const later = import.meta.glob<Catalogue>('./*/later/*.json', { import: 'default' });

const folderOf = (path: string) => path.split('/')[1] ?? '';

/** Every language that has a folder here. */
export const languages: readonly string[] = Object.keys(folders).map(folderOf);

export const laterAreas: readonly string[] = Object.keys(later).flatMap(
  (path) => /^\.\/en\/later\/(.+)\.json$/.exec(path)?.[1] ?? [],
);

/** A language's name in that language, as a language menu shows it. */
export function languageName(language: string): string {
  return new Intl.DisplayNames([language], { type: 'language' }).of(language) ?? language;
}

/** The first of the wanted languages that we have (`zh-CN` finds `zh`), or else English. */
export function bestLanguage(wanted: readonly string[]): string {
  const tags = wanted.flatMap((tag) => [tag, tag.toLowerCase().replace(/-.*/, '')]);
  return tags.find((tag) => languages.includes(tag)) ?? 'en';
}

/** With those of the `laterAreas` that are wanted. */
export async function loadMessages(
  language: string,
  wanted = laterAreas,
): Promise<Map<string, string>> {
  const [areas = {}, ...more] = await Promise.all([
    folders[`./${language}/index.ts`]?.(),
    ...wanted.map((area) => later[`./${language}/later/${area}.json`]!()),
  ]);
  const messages = new Map(
    [...Object.values(areas), ...more].flatMap((each) => Object.entries(each)),
  );
  // Where a message speaks of a server, the site has one of its own under "site." and the same key.
  if (SITE)
    for (const [key, text] of messages) messages.set(key, messages.get(`site.${key}`) ?? text);
  return messages;
}
