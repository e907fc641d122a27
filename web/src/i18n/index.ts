export { languageName, languages } from './catalogues';
export { has, list, locale, t, worded, type Params } from './locale.svelte';
