<!-- @component Picks a condition's hexes on the map. -->
<script lang="ts">
  import { t } from '../../i18n';
  import Dialog from '../../theme/Dialog.svelte';
  import { usePackEditor } from '../editor.svelte';
  import { toggled } from '../pack';
  import { hexesOf } from './data';
  import StartMap from './StartMap.svelte';

  interface Props {
    hexes: string[];
    sentence: string;
    onpick: (hexes: string[]) => void;
    onclose: () => void;
  }
  let { hexes, sentence, onpick, onclose }: Props = $props();

  const editor = usePackEditor();
  // Any that the map lacks go with the next press, since they can't be pressed themselves.
  const picked = $derived(
    hexes.filter((hex) => hexesOf(editor.pack).some(({ name }) => name === hex)),
  );
</script>

<Dialog title={t('scenario_form.hexes.pick')} wide {onclose}>
  <p class="muted">{t('scenario_form.hexes.about')}</p>
  <div><StartMap {picked} onhex={(hex) => onpick(toggled(picked, hex))} /></div>
  {#snippet footer()}
    <strong role="status">{sentence}</strong>
    <button type="button" class="button primary" onclick={onclose}>
      {t('scenario_form.hexes.done')}
    </button>
  {/snippet}
</Dialog>

<style>
  div {
    height: min(60dvh, 85vw);
    margin-top: var(--space-2);
  }
  strong {
    flex: 1;
    align-self: center;
    overflow-wrap: anywhere;
  }
</style>
