<!-- @component A whole number, to tap up and down or to type. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import { MAX_NUMBER } from './pad';

  interface Props {
    label: string;
    value: number;
    onchange: (value: number) => void;
  }
  let { label, value, onchange }: Props = $props();

  function set(next: number) {
    if (next >= 0 && next <= MAX_NUMBER && next !== value) onchange(next);
  }

  /** Full-width digits count. Anything that is no number puts the last one back. */
  function typed(input: HTMLInputElement) {
    const text = input.value.normalize('NFKC').trim();
    if (/^\d*$/.test(text)) set(Number(text));
    input.value = String(value);
  }
</script>

{#snippet nudge(icon: string, name: string, by: number)}
  <button type="button" class="button square" aria-label={name} onclick={() => set(value + by)}>
    <Icon name={icon} size={16} />
  </button>
{/snippet}

<div>
  {@render nudge('minus', t('companion.fewer', { what: label }), -1)}
  <input
    aria-label={label}
    inputmode="numeric"
    maxlength={String(MAX_NUMBER).length}
    autocomplete="off"
    {value}
    onfocus={(event) => event.currentTarget.select()}
    onchange={(event) => typed(event.currentTarget)}
  />
  {@render nudge('plus', t('companion.more', { what: label }), 1)}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 3px;
  }
  input {
    width: 2.75rem;
    padding: 0;
    font-weight: 700;
    text-align: center;
  }
</style>
