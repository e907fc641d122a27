<!-- @component A guest chooses a seat, a name and a colour. -->
<script lang="ts">
  import type { Style } from '../api/online';
  import { t } from '../i18n';
  import { lastName, useParty } from './party.svelte';
  import { Task } from '../shell/task.svelte';
  import StyleForm from './StyleForm.svelte';

  const party = useParty();
  const task = new Task();
  let chosen = $state<number>();
  const open = $derived(party.places.filter((place) => place.open));
  const place = $derived(open.find(({ seat }) => seat === chosen) ?? open[0]);

  function join(seat: number, style: Style) {
    lastName.value = style.name;
    void task.run(() => party.claim(seat, style));
  }
</script>

{#if place}
  <h2>{t('online.join')}</h2>
  <StyleForm
    {place}
    {task}
    name={lastName.value}
    label={t('online.join.confirm')}
    onsave={(style) => join(place.seat, style)}
  >
    {#if open.length > 1}
      <fieldset>
        <legend>{t('online.join.seat')}</legend>
        <div class="segmented">
          {#each open as { seat } (seat)}
            <label>
              <input
                type="radio"
                name="seat"
                checked={seat === place.seat}
                onchange={() => (chosen = seat)}
              />
              {t('online.seat', { number: seat + 1 })}
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}
  </StyleForm>
{/if}

<style>
  .segmented {
    display: flex;
  }
</style>
