/** Pan and zoom. The lowest zoom shows the whole board. */
import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { grow, RADIUS, type Box, type Point } from './geometry';

/** The share of the window kept clear round the board, and the pixels it can be pulled aside. */
const PADDING = 0.04;
const SLACK = 60;
const CLOSEST = 2.5;

/** The part of the sheet that fills a window when the whole board is in it, and at what scale. */
export function frame(board: Box, width: number, height: number): Box & { scale: number } {
  const kept = 2 * PADDING * Math.min(width, height);
  const scale = Math.min((width - kept) / board.width, (height - kept) / board.height, CLOSEST);
  return {
    x: board.x + (board.width - width / scale) / 2,
    y: board.y + (board.height - height / scale) / 2,
    width: width / scale,
    height: height / scale,
    scale,
  };
}

export class Camera {
  transform = $state.raw(zoomIdentity);
  whole = $state.raw({ x: 0, y: 0, width: 0, height: 0, scale: 1 });
  readonly isWidest = $derived(this.transform.k <= this.whole.scale * 1.001);
  readonly isClosest = $derived(this.transform.k >= CLOSEST * 0.999);

  #svg: Selection<SVGSVGElement, unknown, null, undefined> | undefined;
  #size = { width: 0, height: 0 };
  readonly #zoom = zoom<SVGSVGElement, unknown>()
    .clickDistance(5)
    .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => (this.transform = event.transform));

  attach(svg: SVGSVGElement): void {
    // Two quick taps are two choices, not a zoom.
    this.#svg = select(svg).call(this.#zoom).on('dblclick.zoom', null);
  }

  /** Refits the board, unless the player has zoomed in: then that place stays in the middle. */
  resize(board: Box, width: number, height: number): void {
    const wasWidest = this.isWidest;
    const [x, y] = this.transform.invert([this.#size.width / 2, this.#size.height / 2]);
    this.#size = { width, height };
    this.whole = frame(board, width, height);
    const limit = grow(this.whole, SLACK / this.whole.scale);
    this.#zoom
      .extent([
        [0, 0],
        [width, height],
      ])
      .scaleExtent([this.whole.scale, CLOSEST])
      .translateExtent([
        [limit.x, limit.y],
        [limit.x + limit.width, limit.y + limit.height],
      ]);
    if (wasWidest || this.isWidest) this.fit();
    else this.#svg?.call(this.#zoom.translateTo, x, y);
  }

  fit(): void {
    const { x, y, scale } = this.whole;
    this.#svg?.call(this.#zoom.transform, zoomIdentity.scale(scale).translate(-x, -y));
  }

  zoomBy(factor: number): void {
    this.#svg?.call(this.#zoom.scaleBy, factor);
    if (this.isWidest) this.fit();
  }

  /** Pans just far enough to show the whole of the hex at a point. */
  reveal(at: Point): void {
    const { k } = this.transform;
    const [x, y] = this.transform.apply([at.x, at.y]);
    const shortfall = (place: number, length: number) =>
      (Math.max(RADIUS * k, Math.min(place, length - RADIUS * k)) - place) / k;
    const across = shortfall(x, this.#size.width);
    const down = shortfall(y, this.#size.height);
    if (across || down) this.#svg?.call(this.#zoom.translateBy, across, down);
  }
}
