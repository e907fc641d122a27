<!-- @component A finished daily game against its par. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import Plate from './Plate.svelte';
  import Scoreline from './Scoreline.svelte';
  import { againstPar, type Score } from './solo';
  import { marksOf, parVerdict } from './wording';

  interface Props {
    score: Score;
    assisted: boolean;
    par: number | null;
    children?: Snippet;
  }
  let { score, assisted, par, children }: Props = $props();

  const beaten = $derived(par !== null && againstPar(score, par) === 'ahead');
</script>

<Scoreline>
  {#snippet plates()}
    {const note = $derived(marksOf({ ...score, assisted }))}
    <Plate label={t('daily.you')} margin={score.margin} {note} lit={beaten} />
    <Plate label={t('daily.par')} margin={par} lit={par !== null && !beaten} />
  {/snippet}
  <strong>{par === null ? t('daily.par.working') : parVerdict(score, par)}</strong>
  {@render children?.()}
</Scoreline>
