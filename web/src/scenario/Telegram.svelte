<!-- @component A scenario's name and story, on a telegram form. -->
<script lang="ts">
  import type { Briefing } from '../api';
  import { nameOf } from '../art/names';
  import { inLanguage } from '../art/words';
  import { t } from '../i18n';

  let { briefing }: { briefing: Briefing } = $props();

  const { name, text, board, board_name, allies, end } = $derived(briefing);
  const facts = $derived([
    nameOf('board', board, { boards: { [board]: board_name } }),
    t('scenario.allies', { allies }),
    t('scenario.end', { end }),
  ]);
</script>

<article class="on-paper" data-briefing={briefing.id}>
  <p class="form">
    <span>{t('scenario.telegram.office')}</span>
    <b>{t('scenario.telegram')}</b>
    <span>{t('scenario.telegram.urgent')}</span>
  </p>
  <h2>{inLanguage(name)}</h2>
  {#if inLanguage(text)}<p class="tape"><span>{inLanguage(text)}</span></p>{/if}
  <p class="facts">{facts.join(' · ')}</p>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid #b89a52;
    background: linear-gradient(#f2dd9f, #ecd48e 49.7%, #e2c87f 50%, #f0da9b 50.6%, #ebd28b);
    box-shadow: var(--shadow-s);
    overflow-wrap: anywhere;
  }
  .form {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: var(--space-2);
    align-items: center;
    padding-bottom: var(--space-1);
    border-bottom: 3px double;
    color: #85200f;
    font: 700 0.625rem / 1.1 var(--font-text);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .form b {
    font: 700 1.125rem var(--font-display);
    letter-spacing: 0.14em;
  }
  .form :last-child {
    justify-self: end;
    padding: 2px 5px;
    border: 1.5px solid;
    rotate: -5deg;
  }
  .form span:lang(zh) {
    font-size: var(--text-xs);
  }
  h2 {
    font: 700 1.5rem / 1.1 var(--font-story);
    letter-spacing: 0;
  }
  .tape {
    font:
      0.875rem / 1.62 'American Typewriter',
      'Courier Prime',
      'DejaVu Sans Mono',
      Consolas,
      monospace;
  }
  .tape:lang(zh) {
    font: 0.9375rem / 1.8 var(--font-story);
  }
  /* Each line is a strip of tape, pasted on. */
  .tape span {
    padding: 1px 5px;
    background: #fdf9ec;
    box-shadow: 0 1px 1px rgb(80 55 10 / 30%);
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }
  .facts {
    padding-top: var(--space-1);
    border-top: 1px solid #85200f;
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
</style>
