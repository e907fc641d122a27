<!-- @component A finished game against a friend's margin, and the way to answer. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n';
  import type { Challenge } from './challenge';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import Plate from './Plate.svelte';
  import Scoreline from './Scoreline.svelte';
  import { compare, isWin, type Score } from './solo';
  import { challengeVerdict, marksOf, senderOf } from './wording';

  interface Props {
    challenge: Challenge;
    score: Score;
    assisted: boolean;
    /** The player's, as their game has it. */
    name?: string;
  }
  let { challenge, score, assisted, name }: Props = $props();

  const mine = $derived({ ...score, assisted, deal: challenge.deal, name: name ?? '' });
  let answering = $state(false);
</script>

<Scoreline>
  {#snippet plates()}
    <Plate
      label={t('daily.you')}
      margin={score.margin}
      note={marksOf(mine)}
      lit={isWin(compare(score, challenge))}
    />
    <Plate
      label={senderOf(challenge)}
      margin={challenge.margin}
      note={marksOf(challenge)}
      lit={isWin(compare(challenge, score))}
    />
  {/snippet}
  <strong>{challengeVerdict(score, challenge)}</strong>
  <button type="button" class="button" onclick={() => (answering = true)}>
    <Icon name="link" />
    {t('challenge.answer')}
  </button>
</Scoreline>

{#if answering}<ChallengeDialog {mine} onclose={() => (answering = false)} />{/if}
