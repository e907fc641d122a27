import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { UserConfig } from 'vite';

/** A language's catalogues travel as one file, fetched when that language is chosen. */
function catalogueChunk(id: string): string | null {
  const language = /[\\/]src[\\/]i18n[\\/]([\w-]+)[\\/][\w.-]+\.json$/.exec(id)?.[1];
  return language ? `messages-${language}` : null;
}

export default {
  plugins: [svelte()],
  build: {
    outDir: '../src/auztralia/server/static',
    emptyOutDir: true,
    // Small fonts and images stay files, so that the page's security policy needs no data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: catalogueChunk }] } } },
  },
  server: {
    proxy: {
      '/api': { target: process.env.AUZTRALIA_SERVER ?? 'http://127.0.0.1:8000', ws: true },
    },
  },
} satisfies UserConfig;
