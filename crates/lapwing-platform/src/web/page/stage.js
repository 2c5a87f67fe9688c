// The canvas, its size, and what is laid over it.

/** The longest side of the canvas's pixels. A larger canvas is stretched. */
const MAX_SIDE = 8192;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {string} style @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, style) {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = style;
  return element;
}

class Stage {
  given = document.querySelector("canvas#lapwing-canvas");
  canvas =
    this.given instanceof HTMLCanvasElement
      ? this.given
      : add(document.body, "canvas", "position:fixed;inset:0;width:100%;height:100%;background:#000");
  overlay = add(document.body, "div", "all:initial;position:fixed;display:grid;place-items:center;pointer-events:none;color:#fff;font:16px sans-serif");
  observer = new ResizeObserver(([entry]) => {
    this.box = entry;
    this.measure();
  });
  /** @type {ResizeObserverEntry | undefined} */
  box;
  /** The size in the display's pixels, and how many of those there are to one of the page's. */
  width = 0;
  height = 0;
  ratio = 0;
  /** The size in the canvas's attributes, before any is set here. */
  stated = ["width", "height"].map((side) => Number(this.canvas.getAttribute(side)));
  hasOwnShape = !getComputedStyle(this.canvas).aspectRatio.startsWith("auto");
  /** Whether the game asked for the whole display at a time when the browser would not give it. */
  wantsDisplay = false;

  constructor() {
    this.canvas.id = "lapwing-canvas";
    this.canvas.dataset.rawHandle = "1";
    this.canvas.tabIndex = Math.max(0, this.canvas.tabIndex);
    Object.assign(this.canvas.style, { touchAction: "none", outline: "none", contain: "size" });
    this.shape(640, 360);
    this.observe();
    this.raise();
    for (const change of ["scroll", "resize"]) addEventListener(change, () => this.measure(), true);
    document.addEventListener("fullscreenchange", () => {
      this.raise();
      this.measure();
    });
  }

  /**
   * Gives the size that the canvas has where the page's style does not say. With its size contained,
   * the number of its pixels has no say in the layout, so it can never grow in a loop.
   * @param {number} width @param {number} height @returns {void}
   */
  shape(width, height) {
    [width, height] = [this.stated[0] || width, this.stated[1] || height];
    this.canvas.style.containIntrinsicSize = `${width}px ${height}px`;
    if (!this.hasOwnShape) this.canvas.style.aspectRatio = `${width}/${height}`;
  }

  /** @returns {void} */
  observe() {
    try {
      this.observer.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      this.observer.observe(this.canvas);
    }
  }

  /** Puts the overlay above all else, even a canvas that covers the display. @returns {void} */
  raise() {
    this.overlay.popover = "manual";
    for (const shown of [false, true]) this.overlay.togglePopover?.(shown);
  }

  /** @returns {void} */
  measure() {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    Object.assign(this.overlay.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    if (!this.box) return;
    const [inner, exact] = [this.box.contentRect, this.box.devicePixelContentBoxSize?.[0]];
    // The exact size knows how the edges were snapped, but not of a ratio that is emulated.
    /** @type {(points: number, pixels?: number) => number} */
    const side = (points, pixels = NaN) => (Math.abs(pixels - points * devicePixelRatio) <= 1 ? pixels : points * devicePixelRatio);
    const sides = [side(inner.width, exact?.inlineSize), side(inner.height, exact?.blockSize)];
    const shrink = Math.min(1, MAX_SIDE / Math.max(...sides));
    [this.width, this.height] = sides.map((pixels) => Math.round(pixels * shrink));
    this.ratio = devicePixelRatio;
    game?.resize(this.width, this.height, this.ratio * shrink, document.fullscreenElement === this.canvas);
  }

  /** The canvas's pixel under a pointer. @param {PointerEvent} event @returns {[number, number]} */
  pixel({ offsetX, offsetY }) {
    const { x, y, width, height } = this.box?.contentRect ?? new DOMRect();
    return [((offsetX - x) * this.width) / width, ((offsetY - y) * this.height) / height];
  }

  /** A canvas keeps its first context for life, so another context needs a twin in its place. @returns {void} */
  renew() {
    const [old, focused] = [this.canvas, document.activeElement === this.canvas];
    this.canvas = /** @type {HTMLCanvasElement} */ (old.cloneNode());
    this.observer.disconnect();
    old.replaceWith(this.canvas);
    this.observe();
    if (focused) this.canvas.focus({ preventScroll: true });
  }

  /** Listens to whichever canvas is current. @template {keyof HTMLElementEventMap} Name
   * @param {Name} name @param {(event: HTMLElementEventMap[Name]) => void} listener @returns {void} */
  on(name, listener) {
    addEventListener(name, (event) => event.target === this.canvas && listener(/** @type {HTMLElementEventMap[Name]} */ (event)), true);
  }

  /** @param {boolean} on @returns {void} */
  fullscreen(on) {
    this.wantsDisplay = false;
    if (on) this.canvas.requestFullscreen?.().catch(() => (this.wantsDisplay = document.fullscreenEnabled));
    else if (document.fullscreenElement === this.canvas) document.exitFullscreen();
  }

  /** Covers the game with text, and a way to start again. @param {string} text @param {string} again @returns {void} */
  announce(text, again) {
    this.fullscreen(false);
    this.overlay.replaceChildren();
    const panel = add(this.overlay, "div", "position:absolute;inset:0;padding:1em;overflow:auto;background:#1c1a22ee;pointer-events:auto");
    panel.role = "alert";
    add(panel, "pre", "white-space:pre-wrap;overflow-wrap:anywhere;font:15px/1.4 monospace").textContent = text;
    Object.assign(add(panel, "button", "font:inherit;padding:.4em 1em"), { textContent: again, onclick: () => location.reload() });
  }
}
