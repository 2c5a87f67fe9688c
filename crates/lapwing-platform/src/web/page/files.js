// Fetching what the game's loader asks for.

/** How many pixels or samples are copied in one task. */
const SLICE = 1 << 19;

/** Lets the browser draw and take input. Unlike a timer, this is not slowed in a hidden tab. @returns {Promise<unknown>} */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((wake) => (port1.onmessage = wake)).finally(() => port1.close());
}

class Files {
  /** @type {Map<number, AbortController>} */
  running = new Map();
  known = new Map(SITE.assets.map(([path, file, size, isPlain]) => [path, { file, size, isPlain }]));
  working = false;

  /** @param {URL} script @param {Glue} glue @param {Decoders} decoders @param {Speakers} speakers */
  constructor(script, glue, decoders, speakers) {
    this.script = script;
    this.glue = glue;
    this.decoders = decoders;
    this.speakers = speakers;
  }

  /** @param {number} job @param {string} path @param {string} kind @param {Uint8Array} [bytes] @returns {Promise<void>} */
  async fetch(job, path, kind, bytes) {
    const stopper = new AbortController();
    this.running.set(job, stopper);
    if (kind === "image" && !bytes && this.known.get(path)?.isPlain) kind = "plain";
    // This waits even for embedded bytes, since the game is in the middle of a call.
    bytes = await (bytes ?? this.download(job, path, stopper.signal).catch((error) => void game?.failed(job, error instanceof Missing, words(error))));
    if (bytes && kind) await this.decode(job, kind, bytes);
    else if (bytes) game?.arrived(job, bytes);
    this.running.delete(job);
    this.work();
  }

  /** @param {number} job @param {string} path @param {AbortSignal} cancelled @returns {Promise<Uint8Array>} */
  async download(job, path, cancelled) {
    const known = this.known.get(path);
    const address = new URL(known?.file ?? `assets/${path.split("/").map(encodeURIComponent).join("/")}`, this.script);
    if (!known) throw new Missing(address.href);
    return download(address, known.size, (share) => game?.progress(job, share), cancelled);
  }

  /** @param {number} job @param {string} kind @param {Uint8Array} bytes @returns {Promise<void>} */
  async decode(job, kind, bytes) {
    const { pixels, channels, rate = 0, cause = "" } = (await this.decoders.decode(job, kind, bytes)) ?? (await decodeHere(this.glue, job, kind, bytes));
    if (pixels) return this.handOver(job, pixels);
    if (!channels) return game?.undecodable(job, cause);
    await this.speakers.keep(job, rate, channels, true).then(
      () => game?.sound(job, rate, channels.length, channels[0].length),
      (error) => game?.undecodable(job, `the browser cannot hold the sound: ${words(error)}`),
    );
  }

  /** @param {number} job @param {Uint32Array} decoded @returns {Promise<void>} */
  async handOver(job, decoded) {
    const [[width, height], pixels] = [decoded.subarray(-2), decoded.subarray(0, -2)];
    for (let start = 0; start === 0 || start < pixels.length; start += SLICE) {
      if (start) await nextTask();
      game?.rows(job, width, height, start, pixels.subarray(start, start + SLICE));
    }
  }

  /** Runs loaders between pictures, a few milliseconds at a time, until none can go on. @returns {Promise<void>} */
  async work() {
    if (this.working) return;
    this.working = true;
    do await nextTask();
    while (game?.work());
    this.working = false;
  }
}
