export { languageName, languages } from './catalogues';
export { has, list, locale, t, type Params } from './locale.svelte';
