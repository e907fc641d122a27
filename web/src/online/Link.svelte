<!-- @component A link to this game, to scan, copy or select. -->
<script lang="ts">
  import { encode } from 'uqr';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import CopyLink from '../shell/CopyLink.svelte';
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
</script>

<div class="link">
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t('online.qr')}>
    <path d={squares} />
  </svg>
  <CopyLink {link} {label} />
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
  .warning {
    color: var(--text-danger);
  }
  code {
    white-space: nowrap;
  }
</style>
