<!-- @component Fetches a puzzle's answer, and shows what `children` makes of it and its explanation. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { showAnswer, type PuzzleAnswer } from '../../api/scenarios';
  import { inLanguage } from '../../art/words';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { Task } from '../../shell/task.svelte';

  let { id, children }: { id: string; children?: Snippet<[PuzzleAnswer]> } = $props();

  const task = new Task();
  let answer = $state.raw<PuzzleAnswer>();

  onMount(() => void task.run(async () => (answer = await showAnswer(id))));
</script>

<Alert error={task.error} />
{#if answer}
  {@render children?.(answer)}
  {#if inLanguage(answer.explanation)}
    <div>
      <h3>{t('puzzle.why')}</h3>
      <p data-explanation>{inLanguage(answer.explanation)}</p>
    </div>
  {/if}
{/if}
