/** Builds `virtual:icons`: the outlines of just the icons that icons.json names. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

interface IconSet {
  width: number;
  icons: Record<string, { body: string }>;
}

const MODULE = 'virtual:icons';
const LIST = fileURLToPath(new URL('icons.json', import.meta.url));
const require = createRequire(import.meta.url);

/** An icon is hundreds of units wide, so one decimal place is plenty, and far smaller. */
function shorten(number: string): string {
  return ` ${Number(Number(number).toFixed(1))}`;
}

/** `source` is an Iconify name, such as "game-icons:kangaroo". */
function outline(source: string): [size: number, path: string] {
  const [prefix, name = ''] = source.split(':');
  const set = require(`@iconify-json/${prefix}/icons.json`) as IconSet;
  const path = set.icons[name]?.body.match(/^<path fill="currentColor" d="([^"]+)"\/>$/)?.[1];
  if (!path) throw new Error(`The icon ${source} does not exist, or is not one plain path.`);
  return [set.width, path.replace(/-?\d*\.\d+/g, shorten)];
}

export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      this.addWatchFile(LIST);
      const groups: unknown = JSON.parse(readFileSync(LIST, 'utf8'), (_, value: unknown) =>
        typeof value === 'string' ? outline(value) : value,
      );
      return `export default ${JSON.stringify(groups)};`;
    },
  };
}
