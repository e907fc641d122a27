/** What other pages hand to the workshop and to the new-game page. */
import { go } from '../shell/router.svelte';

let handed: File | undefined;

/** Opens the workshop on a new scenario, made from the game after that many steps. */
export const scenarioAddress = (game: string, step: number) =>
  `/workshop?game=${game}&step=${step}`;

/** By its name, or by its text, since mail and chat programs may rename a file. */
export async function isPackFile(file: File): Promise<boolean> {
  if (/\.toml$/i.test(file.name)) return true;
  const start = await file
    .slice(0, 4000)
    .text()
    .catch(() => '');
  // UTF-16 has a zero beside each plain letter.
  return /^\W*extends\s*=/im.test(start.replaceAll('\0', ''));
}

export function handToNewGame(file: File): void {
  handed = file;
  go('/new');
}

export function takeHandedFile(): File | undefined {
  const file = handed;
  handed = undefined;
  return file;
}
