// Choosing what draws, and carrying on when a GPU is lost.

/** A GPU that is lost more often than this within a minute is given up. */
const MOST_LOSSES = 3;

/**
 * Unless the address asks for a GPU, one that draws in software loses to the CPU renderer, which is faster.
 * @param {string | null} wish @returns {Promise<Route>}
 */
async function chooseRoute(wish) {
  if (wish === "cpu") return "cpu";
  const anyGpu = ["gpu", "webgpu", "webgl"].includes(wish ?? "");
  if (wish !== "webgl") {
    const asked = navigator.gpu?.requestAdapter({ powerPreference: "high-performance" }).catch(() => null);
    // With some drivers, the browser never answers.
    const adapter = await Promise.race([asked, sleep(anyGpu ? 60000 : 5000)]);
    if (adapter && (anyGpu || !adapter.info?.isFallbackAdapter)) return "webgpu";
  }
  if (wish === "webgpu" || !SITE.builds.webgl) return "cpu";
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: !anyGpu });
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl && (anyGpu || !/swiftshader|llvmpipe|softpipe|basic render/i.test(name)) ? "webgl" : "cpu";
}

class Display {
  /** Whether there is a renderer. The game pauses while there is none. */
  isOpen = false;
  /** When the GPU was lost. @type {number[]} */
  losses = [];

  /** @param {Stage} stage @param {Program} program @param {Glue} glue @param {Route} route */
  constructor(stage, program, glue, route) {
    this.program = program;
    this.stage = stage;
    this.glue = glue;
    this.route = route;
  }

  /** @returns {Promise<void>} */
  async open() {
    try {
      if (this.route !== "cpu") {
        const gpu = await this.glue.openGpu(1);
        game?.useGpu(gpu);
      }
    } catch (cause) {
      this.giveUp(words(cause));
    }
    if (this.route === "cpu") await this.program.complete().catch((error) => end(`The game cannot draw: ${words(error)}`, "Try again"));
    this.isOpen = true;
  }

  /** @returns {void} */
  draw() {
    // wgpu does not notice this kind of loss.
    const lost = this.route === "webgl" && this.stage.canvas.getContext("webgl2")?.isContextLost();
    if (lost || game?.draw() === false) this.recover();
  }

  /** @returns {Promise<void>} */
  async recover() {
    this.isOpen = false;
    game?.useGpu();
    const now = performance.now();
    this.losses = [...this.losses.filter((time) => now - time < 60000), now];
    if (this.losses.length > MOST_LOSSES) this.giveUp("the GPU keeps failing");
    // A driver that has just been reset needs a moment.
    else await sleep(200);
    if (this.route === "webgl") this.stage.renew();
    await this.open();
  }

  /** @param {string} cause @returns {void} */
  giveUp(cause) {
    console.warn(`${cause}; the CPU draws from now on`);
    this.route = "cpu";
    this.stage.renew();
  }

  /** Shows the CPU renderer's picture. @param {Uint32Array} pixels @param {number} width @returns {void} */
  show(pixels, width) {
    const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (pixels.buffer), pixels.byteOffset, pixels.byteLength);
    const [picture, canvas] = [new ImageData(bytes, width), this.stage.canvas];
    if (canvas.width !== width || canvas.height !== picture.height) Object.assign(canvas, { width, height: picture.height });
    canvas.getContext("2d", { alpha: false })?.putImageData(picture, 0, 0);
  }
}
