<!-- @component A text of the pack, in the page's language. Emptied, it shows what stands in for it. -->
<script lang="ts">
  import type { Words } from '../../art/pack.svelte';
  import { byLanguage, inLanguage } from '../../art/words';
  import { locale } from '../../i18n';
  import { usePackEditor } from '../editor.svelte';
  import { changed, reworded, type Path } from '../pack';
  import FaultNotes from './FaultNotes.svelte';

  interface Props {
    path: Path;
    label: string;
    limit: number;
    rows?: number;
    /** For what follows the text. With that gesture, its change is undone together with this. */
    ontext?: (text: string, gesture: string) => void;
  }
  let { path, label, limit, rows, ontext }: Props = $props();

  const id = $props.id();
  const editor = usePackEditor();
  const words = $derived(byLanguage(editor.get<Words>(path)));
  const faults = $derived(editor.faultsUnder(path));

  /** The field shows this while it has the focus, as the pack's text is trimmed. */
  let typed = $state<string>();

  function oninput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
    typed = value;
    // Otherwise a text for any language would come back as soon as the field was emptied.
    const kept = value.trim() || words[locale.get()] ? words : changed(words, ['und'], undefined);
    editor.set(path, reworded(kept, locale.get(), value), path.join('.'));
    ontext?.(value.trim(), path.join('.'));
  }

  const attributes = $derived({
    id,
    value: typed ?? words[locale.get()] ?? words.und ?? '',
    placeholder: inLanguage(words),
    maxlength: limit,
    'aria-invalid': faults.length > 0,
    'aria-describedby': faults.length ? `${id}-notes` : undefined,
    oninput,
    onblur: () => (typed = undefined),
  });
</script>

<div data-key={path.join('.')}>
  <label for={id}>{label}</label>
  {#if rows}<textarea {...attributes} {rows}></textarea>{:else}<input
      {...attributes}
      autocomplete="off"
    />{/if}
  <FaultNotes {faults} id="{id}-notes" />
</div>

<style>
  div {
    display: grid;
    gap: 2px;
  }
  label {
    font-size: var(--text-s);
  }
  input,
  textarea {
    width: 100%;
    min-width: 0;
  }
  textarea {
    resize: vertical;
  }
</style>
