<!-- @component The menu of a game, and the button that opens it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rematch, type Table } from '../api';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import { reference } from '../reference/reference.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import { scenarioAddress } from '../workshop/handing';
  import Alert from './Alert.svelte';
  import { downloadRecord } from './download';
  import LanguageButton from './LanguageButton.svelte';
  import { href } from './router.svelte';
  import { setupText } from './setup';
  import ShareDialog from './ShareDialog.svelte';
  import { Task } from './task.svelte';

  interface Props {
    table: Table;
    /** The moment on show. */
    step?: number;
    /** The page's own items. It is given a function that closes the menu. */
    children?: Snippet<[close: () => void]>;
  }
  let { table, step, children }: Props = $props();

  type Peek = 'download' | 'retry';

  const task = new Task();
  let showing = $state<'menu' | 'share' | Peek | null>(null);
  const { refusals } = $derived(table);
  const whyNot = (code: string | null) => (code ? t(`shell.why_not.${code}`) : undefined);

  function show(next: typeof showing) {
    task.error = null;
    showing = next;
  }
  const close = () => show(null);

  /** Before the end, each of these lets a player see what is hidden, so it is asked about. */
  function ask(peek: Peek) {
    const harmless = table.over || table.assisted || (peek === 'retry' && table.seed_chosen);
    if (harmless) void carryOut(peek);
    else show(peek);
  }

  async function carryOut(peek: Peek) {
    if (peek === 'retry') await task.start(() => rematch(table.id, 'same'));
    else await task.run(() => downloadRecord(table.id));
    if (!task.error) close();
  }

  function openReference() {
    close();
    reference.open();
  }
</script>

{#snippet item(icon: string, label: string, onclick: () => void, reason?: string)}
  <button
    type="button"
    class="button quiet item"
    aria-disabled={!!reason}
    onclick={reason ? undefined : onclick}
  >
    <Icon name={icon} />
    <span>
      {label}
      {#if reason}<small>{reason}</small>{/if}
    </span>
  </button>
{/snippet}

<button
  type="button"
  class="button quiet square"
  aria-label={t('shell.menu')}
  title={t('shell.menu')}
  aria-haspopup="dialog"
  onclick={() => show('menu')}
>
  <Icon name="menu" />
</button>

{#if showing === 'menu'}
  <Dialog title={t('shell.menu')} onclose={close}>
    <div class="menu">
      <p class="muted">
        {setupText(table.view, table)}
        {#if table.assisted}<span class="chip">{t('shell.assisted')}</span>{/if}
      </p>
      {#if children}
        <div class="own">{@render children(close)}</div>
        <hr />
      {/if}
      <Alert error={task.error} />
      <div class="items">
        {@render item('book', t('shell.reference'), openReference)}
        <LanguageButton />
        {@render item(
          'download',
          t('shell.download'),
          () => ask('download'),
          whyNot(refusals.record),
        )}
        {#if !table.scenario?.puzzle}
          {@render item('reset', t('shell.retry'), () => ask('retry'), whyNot(refusals.retry))}
        {/if}
        {#if table.scenario?.id}
          {const { puzzle } = $derived(table.scenario)}
          <a class="button quiet item" href={href(puzzle ? '/puzzles' : '/campaign')}>
            <Icon name="compass" />
            {t(puzzle ? 'puzzle.all' : 'campaign.title')}
          </a>
        {:else}
          {@render item('link', t('shell.share'), () => show('share'), whyNot(refusals.deal))}
        {/if}
        <a class="button quiet item" href={href(scenarioAddress(table.id, step ?? table.steps))}>
          <Icon name="flag" />
          {t('shell.make_scenario')}
        </a>
        <a class="button quiet item" href={href('/new')}>
          <Icon name="plus" />
          {t('shell.new_game')}
        </a>
        <a class="button quiet item" href={href('/')}><Icon name="home" /> {t('shell.home')}</a>
      </div>
    </div>
  </Dialog>
{:else if showing === 'share'}
  <ShareDialog id={table.id} onclose={close} />
{:else if showing}
  {const peek = $derived(showing)}
  <Dialog title={t(`shell.${peek}`)} onclose={close}>
    <div class="menu">
      <p>{t(`shell.${peek}.warning`)}</p>
      <Alert error={task.error} />
    </div>
    {#snippet footer()}
      <button type="button" class="button" onclick={close}>{t('shell.cancel')}</button>
      <button type="button" class="button primary" onclick={() => carryOut(peek)}>
        {t(`shell.${peek}.anyway`)}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .menu,
  .own {
    display: grid;
    gap: var(--space-2);
  }
  hr {
    margin: var(--space-1) 0;
  }
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 2px;
  }
  .items :global(.button.quiet) {
    gap: var(--space-3);
    justify-content: start;
    min-height: 44px;
    font-size: var(--text-m);
    text-align: start;
    opacity: 1;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
