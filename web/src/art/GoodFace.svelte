<!-- @component A resource's counter, for use within an SVG: 24 across, about the origin. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  let { kind }: { kind: string } = $props();
</script>

<g data-good={kind}>
  <circle r="11.4" />
  <Icon name={kind} group="resource" size={16} x={0} y={kind === 'vp' ? -0.7 : 0} />
</g>

<style>
  g {
    color: var(--ink);
    fill: var(--paper-dark);
  }
  circle {
    stroke: var(--ink);
    stroke-width: 1.1;
  }
  [data-good='gold'] {
    color: #573a03;
    fill: var(--gold);
  }
  [data-good='coal'] {
    color: #e9e4da;
    fill: var(--coal);
  }
  [data-good='iron'] {
    color: #1a2c3b;
    fill: var(--iron);
  }
  [data-good='phosphate'] {
    color: #4b5a26;
    fill: var(--phosphate);
  }
  [data-good='vp'] {
    color: #ffeaa6;
    fill: var(--vp);
  }
</style>
