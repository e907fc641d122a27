<!-- @component A seat's name and colour. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Style } from '../api/online';
  import SeatMark from '../art/SeatMark.svelte';
  import { t } from '../i18n';
  import Alert from '../shell/Alert.svelte';
  import type { Task } from '../shell/task.svelte';
  import { unlessComposing } from './composing';
  import { useParty, type Place } from './party.svelte';

  interface Props {
    place: Place;
    name: string;
    label: string;
    task: Task;
    onsave: (style: Style) => void;
    children?: Snippet;
  }
  let { place, name, label, task, onsave, children }: Props = $props();

  const COLOURS = [0, 1, 2, 3];
  const party = useParty();
  const group = $props.id();
  let typed = $state(untrack(() => name));
  let chosen = $state<number>();
  // A bot or an open seat gives its colour up.
  const taken = $derived(
    party.places
      .filter(({ seat, open, bot, lent }) => seat !== place.seat && !open && (!bot || lent))
      .map((other) => other.colour),
  );
  const colour = $derived(chosen === undefined || taken.includes(chosen) ? place.colour : chosen);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onsave({ name: typed, colour });
  }
</script>

<form {onsubmit}>
  <label class="field">
    <span class="eyebrow">{t('online.name')}</span>
    <input bind:value={typed} autocomplete="nickname" onkeydown={unlessComposing} />
  </label>
  {@render children?.()}
  <fieldset>
    <legend>{t('online.colour')}</legend>
    <div class="choices">
      {#each COLOURS as each (each)}
        <label class="choice">
          <input
            type="radio"
            name={group}
            checked={colour === each}
            disabled={taken.includes(each)}
            onchange={() => (chosen = each)}
          />
          <SeatMark seat={place.seat} colour={each} size={30} />
          {t(`online.colour.${each}`)}
        </label>
      {/each}
    </div>
  </fieldset>
  <Alert error={task.error} />
  <button class="button primary large">{label}</button>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
  .choices {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .choice {
    justify-items: center;
    padding-inline: 0;
    font-size: var(--text-s);
  }
</style>
