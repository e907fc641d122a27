<!-- @component How a scenario ended: the medal, the story's last words, and each condition. -->
<script lang="ts">
  import type { ScenarioFace, Table } from '../../api';
  import Icon from '../../art/Icon.svelte';
  import { inLanguage } from '../../art/words';
  import { medalHeadline } from '../../ending/verdict';
  import { t } from '../../i18n';
  import { seatName } from '../../shell/seatName';
  import Goals from '../Goals.svelte';
  import Medal from '../Medal.svelte';

  let { face, table }: { face: ScenarioFace; table: Table } = $props();

  const { view } = $derived(table);
  const medal = $derived(view.result?.medal);
  const story = $derived(inLanguage(medal ? face.won : face.lost));
</script>

<section data-outcome={medal ?? 'none'}>
  <div class={['verdict on-table', { lost: !medal }]}>
    <span class="award">
      {#if face.puzzle}
        <Icon name={medal ? 'check' : 'close'} size={52} />
      {:else}
        <Medal {medal} size={104} decorative />
      {/if}
    </span>
    <p class="eyebrow">{inLanguage(face.name)}</p>
    <p class="display">{medalHeadline(medal, face.puzzle)}</p>
    {#if medal && table.assisted}<span class="chip">{t('shell.assisted')}</span>{/if}
    {#if story}<p class="story">{story}</p>{/if}
  </div>
  <div class="conditions">
    {#if view.fallen !== null}
      <p class="fallen">
        <Icon name="warning" />
        {t('scenario.fallen', { name: seatName(table.seats[view.fallen]!) })}
      </p>
    {/if}
    <Goals briefing={face} {view} />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-3) var(--space-5);
    align-items: center;
    overflow-wrap: anywhere;
  }
  .verdict {
    display: grid;
    gap: var(--space-1);
    justify-items: center;
    padding: var(--space-4);
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 4rem, #4c6a4a, var(--baize) 9rem);
    box-shadow:
      inset 0 0 0 4px var(--baize),
      inset 0 0 0 5px var(--brass);
    text-align: center;
  }
  .lost {
    background: var(--violet-dark);
    box-shadow:
      inset 0 0 0 4px var(--violet-dark),
      inset 0 0 0 5px var(--violet);
  }
  .award {
    display: flex;
    color: var(--brass-light);
    animation: pin 500ms ease-out;
  }
  .display {
    font-size: var(--text-xl);
  }
  .story {
    font-size: 1.0625rem;
  }
  .fallen {
    margin-bottom: var(--space-3);
    color: var(--text-danger);
    font-weight: 700;
  }
  @keyframes pin {
    from {
      scale: 1.8;
    }
  }
</style>
