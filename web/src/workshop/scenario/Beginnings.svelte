<!-- @component The three ways to begin a scenario. -->
<script lang="ts">
  import { getScenarios } from '../../api/scenarios';
  import { inLanguage } from '../../art/words';
  import { t } from '../../i18n';
  import Alert from '../../shell/Alert.svelte';
  import { go } from '../../shell/router.svelte';
  import { Task } from '../../shell/task.svelte';
  import { usePackEditor } from '../editor.svelte';
  import { copyAddress } from './beginning';
  import { asScenario } from './data';

  const editor = usePackEditor();
  const listing = new Task();
  let builtIn = $state.raw<Awaited<ReturnType<typeof getScenarios>>>();

  void listing.run(async () => (builtIn = await getScenarios()));

  function make() {
    const board = editor.chosen('boards');
    editor.changePack((pack) => asScenario(pack, board));
  }
</script>

<div class="form-grid">
  <section class="form-card">
    <h3>{t('scenario_form.make.title')}</h3>
    <p class="form-note">{t('scenario_form.make.about')}</p>
    <button type="button" class="button" onclick={make}>{t('scenario_form.make')}</button>
  </section>
  <section class="form-card">
    <h3>{t('scenario_form.copy.title')}</h3>
    <p class="form-note">{t('scenario_form.copy.about')}</p>
    <Alert error={listing.error} />
    <select
      aria-label={t('scenario_form.copy')}
      onchange={(event) => go(copyAddress(event.currentTarget.value))}
    >
      <option value="">{t('scenario_form.copy')}</option>
      {#each ['campaign', 'puzzles'] as const as group (group)}
        <optgroup label={t(`scenario_form.copy.${group}`)}>
          {#each builtIn?.[group] ?? [] as { id, name } (id)}
            <option value={id}>{inLanguage(name)}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </section>
  <section class="form-card">
    <h3>{t('scenario_form.moment.title')}</h3>
    <p class="form-note">{t('scenario_form.moment.about')}</p>
  </section>
</div>

<style>
  p {
    flex: 1;
    margin-bottom: var(--space-1);
  }
  select {
    width: 100%;
  }
</style>
