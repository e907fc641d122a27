<!-- @component A personality as a row. It holds no control, so it can go inside a button. -->
<script lang="ts">
  import type { Components } from '../api';
  import Icon from '../art/Icon.svelte';
  import { nameOf } from '../art/names';
  import { personalityText, timingText } from './text';

  let { id, components }: { id: string; components: Components } = $props();

  const MARKS = { always: 'retrieve', combat: 'attack', once: 'card', end: 'vp' };
  const face = $derived(components.personalities[id]);
</script>

{#if face}
  <span class="personality on-paper {face.timing}" data-personality={id}>
    <span class="portrait"><Icon name={id} group="personality" size={34} /></span>
    <span class="name">{nameOf('personality', id)}</span>
    <span class="timing"><Icon name={MARKS[face.timing]} size={11} />{timingText(face)}</span>
    <span class="effect">{personalityText(face)}</span>
  </span>
{/if}

<style>
  .personality {
    --suit: #25503f;
    display: grid;
    grid-template: auto 1fr / 48px 1fr auto;
    column-gap: var(--space-2);
    width: 100%;
    min-height: 56px;
    padding-right: 7px;
    overflow: hidden;
    border: 1px solid var(--paper-edge);
    border-radius: var(--radius);
    background: var(--paper-light);
    box-shadow: var(--shadow-s);
    font: 400 0.8125rem / 1.15 var(--font-text);
    text-align: start;
    white-space: normal;
  }
  .combat {
    --suit: #86291c;
  }
  .once {
    --suit: #1f4670;
  }
  .end {
    --suit: #6f5217;
  }
  .portrait {
    display: grid;
    grid-row: span 2;
    place-items: center;
    outline: 1px solid rgb(239 214 143 / 55%);
    outline-offset: -4px;
    background:
      repeating-conic-gradient(at 50% 100%, rgb(255 255 255 / 9%) 0 6deg, transparent 0 12deg),
      var(--suit);
    color: var(--paper);
  }
  .name {
    padding-top: 4px;
    font-size: var(--text-s);
    font-weight: 700;
  }
  .timing {
    display: flex;
    gap: 3px;
    align-items: center;
    padding-top: 4px;
    color: var(--suit);
    font-size: 0.6875rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .effect {
    grid-column: span 2;
    padding: 1px 0 3px;
    color: var(--ink-soft);
  }
</style>
