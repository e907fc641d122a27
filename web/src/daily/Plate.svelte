<!-- @component A margin, large, under whose it is. -->
<script lang="ts">
  import { signed } from '../shell/signed';

  interface Props {
    label: string;
    /** Null while it is being worked out. */
    margin: number | null;
    note?: string;
    /** It is the one to beat, or the one that won. */
    lit?: boolean;
  }
  let { label, margin, note = '', lit = false }: Props = $props();
</script>

<div class={['plate', { lit }]}>
  <span class="label">{label}</span>
  <b>{margin === null ? '…' : signed(margin)}</b>
  {#if note}<small>{note}</small>{/if}
</div>

<style>
  .plate {
    display: grid;
    flex: none;
    align-content: center;
    min-width: 6rem;
    max-width: 9.5rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--paper-edge);
    border-radius: var(--radius);
    background: var(--paper-light);
    color: var(--ink);
    text-align: center;
  }
  .lit {
    border-color: var(--brass-dark);
    background: var(--brass-plate);
    box-shadow:
      inset 0 0 0 2px rgb(255 240 190 / 55%),
      inset 0 0 0 3px rgb(111 82 23 / 35%),
      var(--shadow-s);
  }
  .label {
    overflow: hidden;
    font-size: var(--text-s);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 2rem;
    line-height: 1.1;
  }
  small {
    color: inherit;
    font-size: var(--text-xs);
    line-height: 1.2;
  }
</style>
