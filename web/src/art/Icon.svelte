<!-- @component An icon in the current colour. icons.json lists the names. -->
<script lang="ts">
  import { outlineOf, type IconGroup } from './outlines';

  interface Props {
    name: string;
    /** Give it with an id from a pack, so that an unknown one gets a fitting stand-in. */
    group?: IconGroup;
    size?: number | string;
    /** Without a label the icon is decoration. */
    label?: string;
    /** Within an SVG: where its centre goes. `size` must then be a number. */
    x?: number;
    y?: number;
  }
  let { name, group, size = '1.2em', label, x, y }: Props = $props();

  const [box, d] = $derived(outlineOf(name, group));
</script>

{#if typeof size === 'number' && (x !== undefined || y !== undefined)}
  <path
    {d}
    fill="currentColor"
    transform="translate({(x ?? 0) - size / 2} {(y ?? 0) - size / 2}) scale({size / box})"
  />
{:else}
  <svg
    class="icon"
    viewBox="0 0 {box} {box}"
    width={size}
    height={size}
    role={label ? 'img' : undefined}
    aria-label={label}
    aria-hidden={label ? undefined : true}
  >
    <path {d} fill="currentColor" />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    vertical-align: -0.22em;
  }
</style>
