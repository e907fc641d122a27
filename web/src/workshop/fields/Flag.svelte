<!-- @component A key of the pack that is true or false. -->
<script lang="ts">
  import { getDraft } from '../draft.svelte';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** Whether it is left out when false. */
    optional?: boolean;
  }
  let { optional = false, ...field }: Props = $props();

  const draft = getDraft();
  const set = (on: boolean) => draft.set(field.path, on || (optional ? undefined : false));
</script>

<Field {...field}>
  {#snippet control(ties)}
    <input
      {...ties}
      type="checkbox"
      role="switch"
      checked={draft.get(field.path) === true}
      onchange={(event) => set(event.currentTarget.checked)}
    />
  {/snippet}
</Field>
