<!-- @component Makes a challenge of one of this browser's finished solo games. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { myGames, type Summary } from '../api';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import { Task } from '../shell/task.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import { dealOf, scoreOf } from './solo';

  let { id, onclose }: { id: string; onclose: () => void } = $props();

  const task = new Task();
  // The list knows whether an earlier game has shown this deal, which makes this one assisted.
  let games = $state.raw<Summary[]>();
  const game = $derived(games?.find((each) => each.id === id));
  const deal = $derived(game && dealOf(game));
  const score = $derived(game && scoreOf(game));

  onMount(() => void task.run(async () => (games = await myGames())));
</script>

{#if game && deal && score}
  {const mine = $derived({ ...score, deal, assisted: game.assisted, name: game.seats[0]!.name })}
  <ChallengeDialog {mine} {onclose} />
{:else if games || task.error}
  <Dialog title={t('challenge.send.title')} {onclose}>
    <Alert error={task.error ?? { code: 'no_deal' }} />
  </Dialog>
{/if}
