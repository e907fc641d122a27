// Gathers this folder's catalogues into one file, fetched when the language is chosen.
export default import.meta.glob('./*.json', { eager: true, import: 'default' });
