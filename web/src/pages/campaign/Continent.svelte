<!-- @component The survey sheet of the whole continent, as SVG, without the campaign's marks. -->
<script lang="ts">
  import { t } from '../../i18n';
  import Compass from '../../map/Compass.svelte';
  import { xy } from '../../map/geometry';
  import SeaSerpent from '../../map/SeaSerpent.svelte';
  import * as geography from './geography';

  /** How much of the interior the Old Ones still hold, from 0 to 1. */
  let { darkness }: { darkness: number } = $props();

  const { project, SHEET } = geography;
  const id = $props.id();
  /** The bands of shallow water, from the furthest out: a width, a colour and its edge's. */
  const SHALLOWS: [number, string, string][] = [
    [74, '#aacdc3', '#9cc0b8'],
    [46, '#9ec5bd', '#86b0ab'],
    [26, '#8fbbb6', '#6c9d9b'],
    [11, '#7fb0ad', '#578a8a'],
  ];
  const SEAS: [name: string, longitude: number, latitude: number, turn: number][] = [
    ['indian', 116.6, -15.2, -32],
    ['coral', 152.2, -18.2, 42],
    ['bight', 127.6, -34.7, 0],
    ['tasman', 155, -40.2, -42],
  ];
  const centre = project(131, -25);
</script>

<defs>
  <path id="{id}-land" d={geography.LAND} />
  <path id="{id}-tropic" d={geography.parallel(-23.44)} />
  <clipPath id="{id}-ashore"><use href="#{id}-land" /></clipPath>
  <radialGradient id="{id}-soil" cx="0.46" cy="0.42" r="0.55">
    <stop offset="0" stop-color="#e2b377" />
    <stop offset="0.6" stop-color="#ebd3a0" />
    <stop offset="1" stop-color="#e9e0b4" />
  </radialGradient>
  <radialGradient id="{id}-dark">
    <stop offset="0" stop-color="#4a1a6b" stop-opacity="0.6" />
    <stop offset="0.5" stop-color="#6d2f96" stop-opacity="0.3" />
    <stop offset="1" stop-color="#6d2f96" stop-opacity="0" />
  </radialGradient>
</defs>

<rect class="sea" width={SHEET.width} height={SHEET.height} />
{#each SHALLOWS as [width, colour, edge] (width)}
  <use href="#{id}-land" class="shallows" stroke={edge} stroke-width={width + 2} />
  <use href="#{id}-land" class="shallows" stroke={colour} stroke-width={width} />
{/each}
<use href="#{id}-land" fill="url(#{id}-soil)" />
<g clip-path="url(#{id}-ashore)">
  {#each [74, 48, 24] as width (width)}
    <use href="#{id}-land" class="pasture" stroke-width={width} />
  {/each}
  <path class="dunes" d={geography.DUNES} />
  <path class="rivers" d={geography.RIVERS} />
  <path class="lakes" d={geography.SALT_LAKES} />
  {#each geography.PEAKS as peak (peak)}
    <g transform="translate({xy(peak)})">
      <path class="peak" d="M-9 5L0 -8L9 5" />
      <path class="shade" d="M0 -8L9 5H2.5L0.5 -1Z" />
    </g>
  {/each}
  <ellipse
    cx={centre.x}
    cy={centre.y}
    rx={340 * darkness}
    ry={240 * darkness}
    fill="url(#{id}-dark)"
  />
</g>
<use href="#{id}-land" class="shore" />
<path class="graticule" d={geography.GRATICULE} />
<use href="#{id}-tropic" class="tropic" />

<g class="lettering">
  <text class="small" dy="-5">
    <textPath href="#{id}-tropic" startOffset="57.2%">{t('campaign.map.tropic')}</textPath>
  </text>
  {#each SEAS as [name, longitude, latitude, turn] (name)}
    <text class="ocean" transform="translate({xy(project(longitude, latitude))}) rotate({turn})">
      {t(`campaign.map.${name}`)}
    </text>
  {/each}
</g>
<g transform="translate(905 105) scale(0.72)"><Compass small={false} numbered={false} /></g>
<g transform="translate(125 72) scale(1.05)"><SeaSerpent /></g>
<g class="cartouche" transform="translate(42 738)">
  <rect class="plate" width="290" height="104" />
  <rect class="rule" x="5" y="5" width="280" height="94" />
  <text class="title" x="145" y="48">{t('map.title')}</text>
  <path class="rule" d="M40 62H134m22 0H250M138 62l7 -4l7 4l-7 4z" />
  <text x="145" y="86">{t('campaign.map.survey')}</text>
</g>

<style>
  .sea {
    fill: #b4d2c7;
  }
  .shallows,
  .pasture,
  .shore,
  .dunes,
  .rivers,
  .graticule,
  .tropic,
  .rule {
    fill: none;
    stroke-linejoin: round;
  }
  .pasture {
    stroke: #8fa85e;
    stroke-opacity: 0.17;
  }
  .shore {
    stroke: #33403a;
    stroke-width: 1.8;
  }
  .dunes {
    stroke: #8a5a2b;
    stroke-opacity: 0.5;
  }
  .rivers {
    stroke: #4f8384;
    stroke-width: 1.3;
  }
  .lakes {
    fill: #f6f1df;
    stroke: #4f8384;
    stroke-dasharray: 2.5 1.5;
  }
  .peak {
    fill: #e6d7a8;
    stroke: #5a4326;
    stroke-linejoin: round;
  }
  .shade {
    fill: #5a4326;
    fill-opacity: 0.55;
  }
  .graticule {
    stroke: #33403a;
    stroke-opacity: 0.14;
  }
  .tropic {
    stroke: #33403a;
    stroke-dasharray: 7 5;
    stroke-opacity: 0.4;
  }
  text {
    fill: var(--ink);
    font: 17px var(--font-story);
    text-anchor: middle;
  }
  .lettering text:not(:lang(zh)) {
    font-style: italic;
  }
  .ocean {
    fill: #2f5859;
    font-size: 19px;
    letter-spacing: 0.2em;
  }
  .small {
    fill: var(--ink-soft);
    font-size: 13px;
    letter-spacing: 0.08em;
  }
  .plate {
    fill: var(--paper-light);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .rule {
    stroke: var(--ink);
    stroke-width: 0.8;
  }
  .title {
    font: 38px var(--font-display);
  }
</style>
