<!-- @component The one thing to do next, as a brass plate. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { inLanguage } from '../../art/words';
  import { list, locale, t } from '../../i18n';
  import FeatMark from '../../record/FeatMark.svelte';
  import { startBuiltIn } from '../../scenario/starting';
  import { href } from '../../shell/router.svelte';
  import { seatName } from '../../shell/seatName';
  import { setupText } from '../../shell/setup';
  import type { Task } from '../../shell/task.svelte';
  import type { Next } from './next';

  interface Props {
    /** Null until it is known. */
    next: Next | null;
    task: Task;
    onlearn: () => void;
  }
  let { next, task, onlearn }: Props = $props();

  interface Offer {
    icon: string;
    title: string;
    about: string;
    go: string | (() => void);
  }

  let featsWorded = $state(false);
  $effect(() => {
    if (next?.kind === 'feat')
      void locale.need('feats').then(
        () => (featsWorded = true),
        () => {},
      );
  });

  function offerOf(next: Next): Offer {
    const plain = () => ({
      title: t(`home.next.${next.kind}`),
      about: t(`home.next.${next.kind}.about`),
    });
    switch (next.kind) {
      case 'game': {
        const { id, seats, scenario } = next.game;
        const who = seats.length > 1 && list(seats.map(seatName));
        const about =
          (scenario && inLanguage(scenario.name)) || who || setupText(next.game, next.game);
        return { icon: 'play', title: t('pages.continue'), about, go: `/game/${id}` };
      }
      case 'tutorial':
        return {
          icon: 'hint',
          title: t('pages.learn'),
          about: t('home.next.tutorial'),
          go: onlearn,
        };
      case 'scenario': {
        const { briefing, number } = next.stage;
        const [title, about] = [
          inLanguage(briefing.name) ?? '',
          t('home.next.scenario', { number }),
        ];
        return { icon: 'flag', title, about, go: `/campaign?scenario=${briefing.id}` };
      }
      case 'puzzle': {
        const go = () => void task.start(() => startBuiltIn(next.puzzle));
        const title = inLanguage(next.puzzle.name) ?? '';
        return { icon: 'tactician', title, about: t('home.next.puzzle'), go };
      }
      case 'daily':
        return { icon: 'calendar', ...plain(), go: '/daily' };
      case 'feat': {
        const { id, of } = next.feat;
        const title = t('home.next.feat', { name: featsWorded ? t(`feat.${id}`) : '…' });
        const about = featsWorded ? t(`feat.${id}.how`, { of }) : '';
        return { icon: '', title, about, go: '/new' };
      }
      case 'margin':
        return { icon: 'chart', ...plain(), go: '/new' };
    }
  }
</script>

{#snippet face({ icon, title, about }: Offer)}
  {#if next?.kind === 'feat'}
    <FeatMark id={next.feat.id} earned size={54} />
  {:else}
    <span class="hex"><Icon name={icon} size={26} /></span>
  {/if}
  <span class="words"><strong>{title}</strong> <span>{about}</span></span>
  <Icon name="arrow_right" size={22} />
{/snippet}

{#if !next}
  <!-- It keeps its place, so that a habitual tap doesn't start a new game. -->
  <button type="button" class="button large" disabled>{t('home.next.looking')}</button>
{:else}
  {const offer = $derived(offerOf(next))}
  {#if typeof offer.go === 'string'}
    <a class="button primary" data-next={next.kind} href={href(offer.go)}>{@render face(offer)}</a>
  {:else}
    <button type="button" class="button primary" data-next={next.kind} onclick={offer.go}>
      {@render face(offer)}
    </button>
  {/if}
{/if}

<style>
  .button.button {
    gap: var(--space-3);
    width: 100%;
    min-height: 5rem;
    padding: 6px var(--space-4) 6px var(--space-3);
    text-align: start;
  }
  .hex {
    display: grid;
    flex: none;
    place-items: center;
    width: 54px;
    height: 47px;
    background: var(--baize-light);
    color: var(--brass-light);
    clip-path: polygon(0 50%, 25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%);
  }
  .words {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: var(--text-l);
  }
  .words span {
    font-size: var(--text-s);
    font-weight: 400;
    letter-spacing: 0;
  }
</style>
