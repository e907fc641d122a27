// So that no one misses their turn: the tab's title, and a sound.
import { untrack } from 'svelte';
import { t } from '../i18n';
import { cue } from '../scene/sound';
import type { Desk } from './desk.svelte';

export function callForAttention(desk: Desk): void {
  const call = $derived.by(() => {
    const { prompt } = desk.table.view;
    if (!desk.deciding || !prompt) return null;
    return 'defence' in prompt && prompt.defence ? 'alarm' : 'turn';
  });

  $effect(() => {
    const state = call ?? (desk.table.over ? 'over' : 'waiting');
    const asked = desk.table.online?.asking?.waiting.some((seat) => desk.table.mine.includes(seat));
    document.title = t(asked ? 'online.title.asked' : `table.title.${state}`);
  });

  $effect(() => {
    // Alone at the table, every turn is yours, and only an attack on the port is news.
    const alone = untrack(() => desk.table.mine.length === desk.table.seats.length);
    if (call === 'alarm' || (call && !alone)) untrack(() => cue(call));
  });
}
