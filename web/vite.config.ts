/// <reference types="vitest/config" />
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, defineConfig } from 'vite';
import { BUILD_TARGET } from './browsers.ts';
import { icons } from './src/art/plugin.ts';
import { serviceWorker } from './src/install/plugin.ts';
import { engine } from './src/site/plugin.ts';

// `scripts/run site` builds in the mode "site", and names the folder of the engine's files.
export default defineConfig(({ mode }) => ({
  plugins: [
    svelte(),
    icons(),
    serviceWorker(mode === 'site'),
    mode === 'site' && engine(process.env.AUZTRALIA_ENGINE!),
  ],
  ...(mode === 'site' && {
    base: './',
    resolve: { conditions: ['site', ...defaultClientConditions] },
    worker: { format: 'es' },
  }),
  build: {
    target: BUILD_TARGET,
    outDir: '../src/auztralia/server/static',
    emptyOutDir: true,
    // Small fonts and images stay files, so that the page's security policy needs no data: URLs.
    assetsInlineLimit: 0,
    // What every page needs is one file, which compresses better than thirty. None of it may
    // await an import at its top level, since the file that it waited for would wait for this one.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'shared', tags: ['$initial'] },
            // Each of these is smaller than the headers that it would come with.
            { name: 'cards', test: /\/src\/(art|cards)\// },
          ],
        },
      },
    },
  },
  test: { setupFiles: ['src/i18n/setup.test-support.ts'] },
  server: {
    proxy: {
      '/api': { target: process.env.AUZTRALIA_SERVER ?? 'http://127.0.0.1:8000', ws: true },
    },
  },
}));
