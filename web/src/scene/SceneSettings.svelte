<!-- @component The speed of animation, and sound. -->
<script lang="ts">
  import { t } from '../i18n';
  import { sound, speed, SPEEDS } from './settings.svelte';
  import { cue } from './sound';

  const name = $props.id();
</script>

<div class="settings">
  <fieldset>
    <legend>{t('scene.speed')}</legend>
    <div class="segmented">
      {#each Object.keys(SPEEDS) as value (value)}
        <label>
          <input type="radio" {name} {value} bind:group={speed.value} />
          {t(`scene.speed.${value}`)}
        </label>
      {/each}
    </div>
  </fieldset>
  <label class="check">
    <input type="checkbox" role="switch" bind:checked={sound.value} onchange={() => cue('turn')} />
    {t('scene.sound')}
  </label>
</div>

<style>
  .settings {
    display: grid;
    gap: var(--space-2);
  }
  .segmented {
    display: flex;
  }
</style>
