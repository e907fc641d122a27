<!-- @component After the game: the few decisions that cost the most. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getMoment, getReview, type Lesson } from '../../api';
  import Icon from '../../art/Icon.svelte';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { Task } from '../../shell/task.svelte';
  import { useDesk } from '../desk.svelte';
  import { capitalised, gestureText, reasonText } from './wording';

  const desk = useDesk();
  const task = new Task();
  let open = true;
  onDestroy(() => (open = false));

  async function ask(seat: number) {
    desk.review = null;
    let lessons = null;
    while (open && !(lessons = await getReview(desk.live.id, seat)));
    desk.review = lessons;
  }

  async function show({ step, played, better }: Lesson) {
    const { view } = await getMoment(desk.live.id, step);
    const hexes = better.flatMap((option) =>
      option.verb === 'track' ? option.item!.split('-') : (option.hex ?? []),
    );
    const text = t('table.review.moment', { better: words(better), played: words(played) });
    desk.flashback = { view, hexes: [...new Set(hexes)], text };
    desk.scoresAside = true;
  }

  const words = (options: Lesson['played']) => gestureText(options, desk.names);
</script>

{#if desk.table.mine.length > 0}
  <section aria-labelledby="review" data-review={desk.review ? 'given' : 'none'}>
    <h3 id="review">{t('table.review.title')}</h3>
    <p class="muted">{t('table.review.lead')}</p>
    <Alert error={task.error} />
    <div aria-live="polite">
      {#if task.busy && !desk.review}<p>{t('table.review.thinking')}</p>{/if}
      {#if desk.review?.length === 0}<p>{t('table.review.flawless')}</p>{/if}
      {#each desk.review ?? [] as lesson (lesson.step)}
        <article>
          <b>{t('table.review.when', { space: lesson.space, loss: Math.round(lesson.loss) })}</b>
          <button class="chip" onclick={() => task.run(() => show(lesson))}>
            <Icon name="eye" />{t('table.review.show')}
          </button>
          <dl>
            <dt>{t('table.review.played')}</dt>
            <dd>{capitalised(words(lesson.played))}</dd>
            <dt>{t('table.review.better')}</dt>
            <dd><b>{capitalised(words(lesson.better))}</b><br />{reasonText(lesson.reason)}</dd>
          </dl>
        </article>
      {/each}
    </div>
    {#if !task.busy && (!desk.review || desk.table.mine.length > 1)}
      <p class="seats">
        {#each desk.table.mine as seat (seat)}
          <button class="button small" onclick={() => task.run(() => ask(seat))}>
            <Icon name="hint" />{t('table.review.ask', { name: desk.names[seat] })}
          </button>
        {/each}
      </p>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-s);
  }
  article {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding-block: 6px;
    border-top: 1px solid var(--line);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px var(--space-3);
    width: 100%;
    margin: 0;
  }
  dt {
    color: var(--text-soft);
  }
  dd {
    margin: 0;
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
