<!-- @component A pack's faults, each with its place and cause. -->
<script lang="ts">
  import type { Fault } from '../api/packs';
  import { t } from '../i18n';
  import { causeOf, placeOf } from './words';

  interface Props {
    faults: Fault[];
    /** Name the line and the key as a file has them, rather than the field. */
    inFile?: boolean;
    /** They don't stop the pack from being played. */
    warning?: boolean;
    onpick?: (fault: Fault) => void;
  }
  let { faults, inFile = false, warning = false, onpick }: Props = $props();

  function place({ key, line }: Fault): string {
    const inText = line && t('workshop.line', { line });
    // Some of a scenario can be mended only in its text.
    const parts = inFile
      ? [inText, key.join('.')]
      : [placeOf(key), key[0] === 'scenario' && inText];
    return parts.filter(Boolean).join(' · ');
  }
</script>

{#snippet words(fault: Fault)}<strong>{place(fault)}</strong> {causeOf(fault)}{/snippet}

<ul class={['on-paper', { warning }]} data-faults>
  {#each faults as fault (fault)}
    <li>
      {#if onpick}
        <button type="button" onclick={() => onpick(fault)}>{@render words(fault)}</button>
      {:else}
        <p>{@render words(fault)}</p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .warning {
    --danger: var(--ink);
    --danger-wash: var(--brass-light);
  }
  button,
  p {
    width: 100%;
    padding: 6px var(--space-3);
    border: 0;
    border-left: 4px solid var(--danger);
    border-radius: var(--radius-s);
    background: var(--danger-wash);
    font-size: var(--text-s);
    text-align: start;
    overflow-wrap: anywhere;
  }
  button {
    cursor: pointer;
  }
  button:hover {
    background: #f9e6da;
  }
  strong {
    display: block;
    color: var(--danger);
  }
</style>
