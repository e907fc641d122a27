import { saveGame } from '../api';

/** Hands the game's record to the browser as a file. */
export async function downloadRecord(id: string): Promise<void> {
  const link = document.createElement('a');
  const record = new Blob([await saveGame(id)], { type: 'text/plain;charset=utf-8' });
  link.href = URL.createObjectURL(record);
  link.download = `auztralia-${id}.txt`;
  link.click();
  // Safari reads it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
