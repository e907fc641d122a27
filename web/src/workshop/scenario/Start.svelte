<!-- @component A scenario's starting position: its map, the chosen hex, and the chosen seat. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import SeatMark from '../../art/SeatMark.svelte';
  import { t } from '../../i18n';
  import { usePackEditor } from '../editor.svelte';
  import FaultList from '../FaultList.svelte';
  import Field from '../fields/Field.svelte';
  import Stepper from '../fields/Stepper.svelte';
  import { changed } from '../pack';
  import { seatLabel } from '../words';
  import { discsOf, hexesOf, seatsOf, START, type Disc } from './data';
  import HexPieces from './HexPieces.svelte';
  import SeatForm from './SeatForm.svelte';
  import StartMap from './StartMap.svelte';

  const TIME = [...START, 'time'];
  const id = $props.id();
  const editor = usePackEditor();
  const start = $derived(editor.pack.scenario?.start);
  const seats = $derived(seatsOf(editor.pack));
  const hexes = $derived(hexesOf(editor.pack));
  const discs = $derived(discsOf(editor.pack));
  const faults = $derived(editor.faultsUnder(START));
  let chosenSeat = $state(0);
  let chosenHex = $state<string>();
  const seat = $derived(seats.includes(chosenSeat) ? chosenSeat : 0);
  const hex = $derived(
    hexes.find(({ name }) => name === (chosenHex ?? start?.players?.[0]?.port?.toUpperCase())) ??
      hexes[0],
  );

  const nameOfDisc = ([who]: Disc) =>
    who === 'old_ones' ? t('scenario_form.old_ones') : seatLabel(who);
</script>

<section aria-labelledby={id} data-key="scenario.start">
  <div class="form-row heading">
    <h3 {id}>{t('scenario_form.key.start')}</h3>
    <p class="form-note">{t(start ? 'scenario_form.start.about' : 'scenario_form.start.none')}</p>
    <button
      type="button"
      class="button small"
      onclick={() => editor.set(START, start ? undefined : {})}
    >
      <Icon name={start ? 'trash' : 'plus'} />
      {t(start ? 'scenario_form.start.remove' : 'scenario_form.start.add')}
    </button>
  </div>
  {#if start}
    {#if faults.length}<FaultList {faults} />{/if}
    {#if seats.length > 1}
      <div class="segmented" role="group" aria-label={t('scenario_form.start.seats')}>
        {#each seats as each (each)}
          <button type="button" aria-pressed={each === seat} onclick={() => (chosenSeat = each)}>
            <SeatMark seat={each} />
            {seatLabel(each)}
          </button>
        {/each}
      </div>
    {/if}
    {#if hex}
      <div class="table">
        <div class="map"><StartMap selected={hex.name} onhex={(name) => (chosenHex = name)} /></div>
        <HexPieces {start} {hex} {hexes} {seat} />
      </div>
    {/if}
    <div class="form-grid" style:--least="15rem">
      <section class="form-card" data-key={TIME.join('.')}>
        <h3>{t('scenario_form.key.time')}</h3>
        {#each discs as disc, index (index)}
          {const path = $derived([...TIME, index])}
          <Field {path} label={nameOfDisc(disc)}>
            {#snippet control(attributes)}
              <Stepper
                {...attributes}
                {path}
                value={disc[1]}
                onvalue={(space) =>
                  editor.set(TIME, changed(discs, [index, 1], space), path.join('.'))}
              />
            {/snippet}
          </Field>
        {/each}
      </section>
      <SeatForm {seat} />
    </div>
  {/if}
</section>

<style>
  section:not(.form-card) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding-block: var(--space-3);
    border-block: 1px solid var(--line);
  }
  .heading p {
    flex: 1 1 16rem;
  }
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 20rem;
    gap: var(--space-3);
  }
  .map {
    min-height: 32rem;
  }
  @media (max-width: 900px) {
    .table {
      grid-template-columns: minmax(0, 1fr);
    }
    .map {
      height: min(80vw, 32rem);
      min-height: 0;
    }
  }
</style>
