import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { UserConfig } from 'vite';
import { icons } from './src/art/plugin.ts';

export default {
  plugins: [svelte(), icons()],
  build: {
    outDir: '../src/auztralia/server/static',
    emptyOutDir: true,
    // Small fonts and images stay files, so that the page's security policy needs no data: URLs.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: {
      '/api': { target: process.env.AUZTRALIA_SERVER ?? 'http://127.0.0.1:8000', ws: true },
    },
  },
} satisfies UserConfig;
