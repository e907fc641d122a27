/** Builds `virtual:icons`: the outlines of just the icons that icons.json names. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

interface IconSet {
  width: number;
  icons: Record<string, { body: string }>;
}

const MODULE = 'virtual:icons';
const LIST = fileURLToPath(new URL('icons.json', import.meta.url));
const require = createRequire(import.meta.url);

/**
 * Whole units are fine enough for a picture that is 512 wide, and far smaller. The plain shapes of
 * the narrower icons would show that.
 */
export function shortened(path: string, width: number): string {
  return svgpath(path)
    .rel()
    .round(width >= 512 ? 0 : 1)
    .toString();
}

/** `source` is an Iconify name, such as "game-icons:kangaroo". */
function outline(source: string): [size: number, path: string] {
  const [prefix, name = ''] = source.split(':');
  const set = require(`@iconify-json/${prefix}/icons.json`) as IconSet;
  const path = set.icons[name]?.body.match(/^<path fill="currentColor" d="([^"]+)"\/>$/)?.[1];
  if (!path) throw new Error(`The icon ${source} does not exist, or is not one plain path.`);
  return [set.width, shortened(path, set.width)];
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
