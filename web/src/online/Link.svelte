<!-- @component A link to this game, to scan, copy or select. -->
<script lang="ts">
  import { encode } from 'uqr';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import type { Secret } from './links';
  import { useParty } from './party.svelte';

  let { label, secret }: { label: string; secret?: Secret } = $props();

  const party = useParty();
  const link = $derived(party.link(secret));
  const code = $derived(encode(link, { ecc: 'M', border: 4 }));
  const squares = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
  let field: HTMLInputElement;
  let last = $state.raw<{ link: string; outcome: 'copied' | 'selected' }>();
  const outcome = $derived(last?.link === link ? last.outcome : null);

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      last = { link, outcome: 'copied' };
    } catch {
      // A page served over plain HTTP to another machine has no clipboard.
      last = { link, outcome: 'selected' };
    }
  }
</script>

<div class="link">
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t('online.qr')}>
    <path d={squares} />
  </svg>
  <div class="row">
    <input
      bind:this={field}
      readonly
      value={link}
      aria-label={label}
      onfocus={() => field.select()}
    />
    <button type="button" class="button primary" onclick={copy}>
      <Icon name={outcome === 'copied' ? 'check' : 'copy'} />
      {t('shell.share.copy')}
    </button>
  </div>
  <small role="status">{outcome ? t(`shell.share.${outcome}`) : ''}</small>
  {#if party.addresses.length === 0}
    <small class="warning">
      <Icon name="warning" />
      {t('online.loopback')}
      <code>auztralia serve --host 0.0.0.0</code>
    </small>
  {:else if party.addresses.length > 1}
    <label class="field">
      <small>{t('online.address')}</small>
      <select bind:value={party.address}>
        {#each party.addresses as address, at (at)}<option value={at}>{address}</option>{/each}
      </select>
    </label>
  {/if}
</div>

<style>
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  svg {
    justify-self: center;
    width: 13rem;
    border: 1px solid var(--paper-edge);
    border-radius: var(--radius);
    background: var(--paper-light);
    fill: var(--ink);
    shape-rendering: crispEdges;
  }
  .row {
    display: flex;
    gap: var(--space-2);
  }
  input {
    flex: 1;
    width: 0;
  }
  small:empty {
    margin-top: calc(-1 * var(--space-2));
  }
  .warning {
    color: var(--text-danger);
  }
  code {
    white-space: nowrap;
  }
</style>
