<!-- @component A whole number, typed or stepped. Anything else that is typed is a fault. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Icon from '../../art/Icon.svelte';
  import { usePackEditor } from '../editor.svelte';
  import type { Path } from '../pack';

  interface Props extends HTMLInputAttributes {
    path: Path;
    value: number;
    /** Whether it may be below 0. */
    signed?: boolean;
    onvalue: (value: number) => void;
  }
  let { path, value, signed = false, onvalue, ...attributes }: Props = $props();

  const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
  const editor = usePackEditor();
  const step = (by: number) => set(Math.max(signed ? -Infinity : 0, value + by));

  function set(number: number) {
    onvalue(number);
    editor.setTypo(path, undefined);
  }

  function read(event: Event & { currentTarget: HTMLInputElement }) {
    // An input method may give full-width digits.
    const typed = event.currentTarget.value.normalize('NFKC').trim().replace('−', '-');
    if ((signed ? /^-?\d+$/ : /^\d+$/).test(typed)) set(Number(typed));
    else editor.setTypo(path, event.currentTarget.value);
  }

  function onkeydown(event: KeyboardEvent) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }
</script>

<!-- The arrow keys do what these do, so they are for a pointer alone. -->
{#snippet nudge(icon: string, by: number)}
  <button type="button" tabindex="-1" aria-hidden="true" data-step={by} onclick={() => step(by)}>
    <Icon name={icon} size={11} />
  </button>
{/snippet}

<span class="on-paper">
  {@render nudge('minus', -1)}
  <input
    {...attributes}
    value={editor.typoAt(path) ?? value}
    role="spinbutton"
    aria-valuenow={value}
    inputmode={signed ? 'text' : 'numeric'}
    maxlength="4"
    autocomplete="off"
    oninput={read}
    {onkeydown}
    onfocus={(event) => event.currentTarget.select()}
    onblur={(event) => (event.currentTarget.value = editor.typoAt(path) ?? String(value))}
  />
  {@render nudge('plus', 1)}
</span>

<style>
  span {
    --size: calc(var(--control-height) - 8px);
    display: inline-flex;
    flex: none;
    border: 1px solid #85724a;
    border-radius: 4px;
    background: var(--paper-dark);
  }
  input {
    z-index: 1;
    width: 2.5rem;
    min-height: var(--size);
    padding: 0;
    border: 0;
    border-radius: 0;
    outline-offset: 0;
    background: #fffdf5;
    font-weight: 700;
    text-align: center;
  }
  input[aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--danger);
    color: var(--danger);
  }
  button {
    display: grid;
    place-items: center;
    width: calc(var(--size) - 3px);
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  button:hover {
    background: var(--brass-light);
  }
</style>
