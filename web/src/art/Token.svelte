<!-- @component An Old One tile, for panels. It is face down if it has no kind. -->
<script lang="ts">
  import { t } from '../i18n';
  import { nameOf } from './names';
  import TileFace from './TileFace.svelte';

  interface Props {
    kind?: string | null;
    level?: number;
    faceUp?: boolean;
    size?: number | string;
    /** Set it when the name is written beside the tile. */
    decorative?: boolean;
  }
  let { kind = null, level = 1, faceUp = true, size = 40, decorative = false }: Props = $props();

  const shown = $derived(faceUp ? kind : null);
</script>

<svg
  viewBox="-53 -53 106 106"
  width={size}
  height={size}
  role="img"
  aria-label={shown === null ? t('map.tile.face_down', { level }) : nameOf('old_one', shown)}
  aria-hidden={decorative || undefined}
>
  <TileFace kind={shown} {level} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
