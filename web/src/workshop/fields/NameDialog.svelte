<!-- @component Asks what a new thing is called. -->
<script lang="ts">
  import { t } from '../../i18n';
  import Dialog from '../../theme/Dialog.svelte';

  interface Props {
    title: string;
    about?: string;
    onname: (name: string) => void;
    onclose: () => void;
  }
  let { title, about, onname, onclose }: Props = $props();

  let name = $state('');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!name.trim()) return;
    onname(name.trim());
    onclose();
  }

  /** This Enter only picks a word of an input method. Safari tells so by the key code alone. */
  function onkeydown(event: KeyboardEvent) {
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === 'Enter' && composing) event.preventDefault();
  }
</script>

<Dialog {title} {onclose}>
  <form {onsubmit}>
    <label class="field">
      <span class="eyebrow">{t('workshop.key.name')}</span>
      <!-- svelte-ignore a11y_autofocus (it is all that the dialog is for) -->
      <input bind:value={name} maxlength="40" autocomplete="off" autofocus {onkeydown} />
    </label>
    {#if about}<p class="muted">{about}</p>{/if}
    <button class="button primary" aria-disabled={!name.trim()}>{t('workshop.add')}</button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
  button {
    justify-self: end;
  }
</style>
