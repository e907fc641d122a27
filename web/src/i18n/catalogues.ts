/** The catalogues: `<language>/<area>.json`, each a flat map from key to ICU message. */

export type Catalogue = Record<string, string>;

const folders = import.meta.glob<Record<string, Catalogue>>('./*/index.ts', { import: 'default' });

const folderOf = (path: string) => path.split('/')[1] ?? '';

/** Every language that has a folder here. */
export const languages: readonly string[] = Object.keys(folders).map(folderOf);

/** A language's name in that language, as a language menu shows it. */
export function languageName(language: string): string {
  return new Intl.DisplayNames([language], { type: 'language' }).of(language) ?? language;
}

/** The first of the wanted languages that we have (`zh-CN` finds `zh`), or else English. */
export function bestLanguage(wanted: readonly string[]): string {
  const tags = wanted.flatMap((tag) => [tag, tag.toLowerCase().replace(/-.*/, '')]);
  return tags.find((tag) => languages.includes(tag)) ?? 'en';
}

export async function loadMessages(language: string): Promise<Map<string, string>> {
  const areas = (await folders[`./${language}/index.ts`]?.()) ?? {};
  return new Map(Object.values(areas).flatMap((catalogue) => Object.entries(catalogue)));
}
