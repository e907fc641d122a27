<!-- @component The link that asks a friend to beat a margin. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n';
  import CopyLink from '../shell/CopyLink.svelte';
  import { fullAddress } from '../shell/router.svelte';
  import { seatName } from '../shell/seatName';
  import { signed } from '../shell/signed';
  import { stored } from '../shell/stored.svelte';
  import Dialog from '../theme/Dialog.svelte';
  import { challengePath, MAX_NAME, type Challenge } from './challenge';
  import { marksOf } from './wording';

  let { mine, onclose }: { mine: Challenge; onclose: () => void } = $props();

  const lastName = stored<string>('auztralia.challenges.name', '');
  const unnamed = (name: string) =>
    seatName({ name, bot: null }) === t('pages.player', { number: 1 });
  let name = $state(untrack(() => (unnamed(mine.name) ? '' : mine.name) || lastName.value));
  const marks = $derived(marksOf(mine));
  const margin = $derived(signed(mine.margin));
</script>

<Dialog title={t('challenge.send.title')} {onclose}>
  <div>
    <p>{t('challenge.send.about', { margin })}</p>
    <label>
      <b>{t('challenge.send.name')}</b>
      <input
        bind:value={name}
        maxlength={MAX_NAME}
        autocomplete="nickname"
        onchange={() => (lastName.value = name)}
      />
    </label>
    <CopyLink
      link={fullAddress(challengePath({ ...mine, name }))}
      message={t(marks ? 'challenge.message.marked' : 'challenge.message', { margin, marks })}
      label={t('challenge.send.text')}
    />
  </div>
</Dialog>

<style>
  div,
  label {
    display: grid;
    gap: var(--space-3);
  }
  label {
    gap: var(--space-1);
  }
</style>
