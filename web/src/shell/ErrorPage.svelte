<!-- @component A whole page that says why the wanted one can't be shown, and what to do. -->
<script lang="ts">
  import { connection } from '../api/connection.svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import Bar from './Bar.svelte';
  import { explain, type Refusal } from './errors';
  import { href, titled } from './router.svelte';

  interface Props {
    error: Refusal;
    onretry?: () => void;
  }
  let { error: cause, onretry }: Props = $props();

  const error = $derived(connection.stale === 'upgraded' ? { code: 'upgraded' } : cause);
  const retry = $derived(error.code === 'upgraded' ? undefined : onretry);

  const ICONS: Record<string, string> = {
    not_found: 'compass',
    no_such_game: 'search',
    offline: 'steamer',
    upgraded: 'info',
    challenge: 'link',
  };
  const kind = $derived(error.code.startsWith('challenge_') ? 'challenge' : error.code);
  const missing = $derived(['not_found', 'no_such_game'].includes(kind));
  const final = $derived(missing || kind === 'challenge');
  const heading = $derived(t(`shell.trouble.${kind in ICONS ? kind : 'other'}`));
</script>

<svelte:head><title>{titled(heading)}</title></svelte:head>

<Bar />
<main class="panel" data-error-page>
  <Icon name={ICONS[kind] ?? 'warning'} size={88} />
  <h1>{heading}</h1>
  <p>
    {explain(error)}
    {#if missing}{t('shell.trouble.check_link')}{/if}
  </p>
  <div>
    {#if !final}
      <button type="button" class="button primary" onclick={retry ?? (() => location.reload())}>
        {t(retry ? 'shell.try_again' : 'shell.reload')}
      </button>
    {/if}
    <a class={['button', { primary: final }]} href={href('/')}>{t('shell.home')}</a>
  </div>
</main>

<style>
  main {
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    width: min(30rem, 100% - 2rem);
    margin: 14dvh auto 0;
    padding: var(--space-6) var(--space-5);
    text-align: center;
  }
  main > :global(svg) {
    color: var(--brass-dark);
  }
  div {
    display: flex;
    gap: var(--space-2);
  }
</style>
