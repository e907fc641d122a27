<!-- @component A resource (gold, coal, iron, phosphate or vp), and how much of it. -->
<script lang="ts">
  import { t } from '../i18n';
  import GoodFace from './GoodFace.svelte';
  import { nameOf } from './names';

  interface Props {
    kind: string;
    amount?: number | string;
    size?: number | string;
  }
  let { kind, amount, size = '1.35em' }: Props = $props();

  const name = $derived(nameOf('resource', kind));
  const label = $derived(amount === undefined ? name : t('map.good', { name, amount }));
</script>

<span class="good-amount" role="img" aria-label={label} title={name}>
  <svg viewBox="-12 -12 24 24" width={size} height={size} aria-hidden="true">
    <GoodFace {kind} />
  </svg>{amount}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.22em;
    align-items: center;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
    vertical-align: middle;
  }
  svg {
    flex: none;
  }
</style>
