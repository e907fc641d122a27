<!-- @component A seat's colour and shape. The seat `null` is the Old Ones. -->
<script lang="ts">
  import { seatColour, seatShape } from './seats';

  interface Props {
    seat: number | null;
    /** By default, the one that the seat wears in the game on the page. */
    colour?: number;
    size?: number | string;
    label?: string;
  }
  let { seat, colour, size = '1.1em', label }: Props = $props();
</script>

<svg
  viewBox="-13 -13 26 26"
  width={size}
  height={size}
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
>
  <path d={seatShape(seat)} class="rim" />
  <path d={seatShape(seat)} style:fill={seatColour(seat, colour)} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.18em;
  }
  path {
    stroke: var(--ink);
    stroke-linejoin: round;
  }
  .rim {
    stroke: var(--paper);
    stroke-width: 4;
  }
</style>
