// Decoding images and sounds on other threads, with the game's own wasm, so that pixels, lengths and
// errors are those of every other platform. The browser's own would not do: it may add noise to
// what is read from a canvas, and it resamples sound and trims it in its own way.

class Decoders {
  /** @type {{worker: Worker, waiting: Map<number, (answer?: Decoded) => void>}[]} */
  pool = [];
  /** Whether the page may not have workers. */
  refused = false;
  idle = 0;

  /** @param {URL} script This script. @param {URL} glue @param {WebAssembly.Module} module */
  constructor(script, glue, module) {
    this.script = script;
    this.first = { glue: glue.href, module };
  }

  /** Gives nothing if there are no workers. @param {number} job @param {string} kind @param {Uint8Array} bytes @returns {Promise<Decoded | undefined>} */
  decode(job, kind, bytes) {
    clearTimeout(this.idle);
    const most = Math.min(4, navigator.hardwareConcurrency - 1 || 1);
    const wanted = !this.pool.length || (bytes.length > 1e5 && this.pool.every(({ waiting }) => waiting.size));
    if (wanted && this.pool.length < most && !this.refused) this.hire();
    const [least] = this.pool.sort((a, b) => a.waiting.size - b.waiting.size);
    return new Promise((answer) => {
      if (!least) return answer(undefined);
      least.waiting.set(job, answer);
      least.worker.postMessage({ job, kind, bytes });
    });
  }

  /** @returns {void} */
  hire() {
    /** @type {() => void} */
    const refuse = () => {
      this.refused = true;
      this.dismiss();
    };
    try {
      const [worker, waiting] = [new Worker(this.script, { type: "module" }), new Map()];
      worker.onerror = refuse;
      worker.onmessage = (/** @type {MessageEvent<Decoded>} */ { data }) => {
        waiting.get(data.job)?.(data);
        waiting.delete(data.job);
        // A wasm's memory never shrinks, so only a worker's end gives it back.
        if (this.pool.every((other) => !other.waiting.size)) this.idle = setTimeout(() => this.dismiss(), 5000);
      };
      worker.postMessage(this.first);
      this.pool.push({ worker, waiting });
    } catch {
      refuse();
    }
  }

  /** @returns {void} */
  dismiss() {
    for (const { worker, waiting } of this.pool.splice(0)) {
      worker.terminate();
      waiting.forEach((answer) => answer());
    }
  }
}

/** What this script does in a worker. @returns {void} */
function serveAsDecoder() {
  /** @type {Promise<Glue> | undefined} */
  let ready;
  globalThis.lapwingHost = { fail: console.error, warn: console.warn };
  onmessage = async ({ data }) => {
    if (!ready) return void (ready = instantiate(data.glue, data.module)).catch(reportError);
    const decoded = await decodeHere(await ready, data.job, data.kind, data.bytes);
    const arrays = decoded.pixels ? [decoded.pixels] : (decoded.channels ?? []);
    postMessage(decoded, { transfer: arrays.map((array) => array.buffer) });
  };
}

/** @param {Glue} glue @param {number} job @param {string} kind @param {Uint8Array} bytes @returns {Promise<Decoded>} */
async function decodeHere(glue, job, kind, bytes) {
  try {
    if (kind === "plain") return { job, pixels: glue.fromRgba(...(await unpackPng(bytes))) };
    if (kind === "image") return { job, pixels: glue.decodeImage(bytes) };
    const frames = glue.decodeSound(bytes);
    const [rate, count] = frames.subarray(-2);
    return { job, rate, channels: toChannels(frames.subarray(0, -2), count) };
  } catch (cause) {
    return { job, cause: typeof cause === "string" ? cause : `the file cannot be decoded: ${words(cause)}` };
  }
}

/** @param {string} script @param {WebAssembly.Module} module @returns {Promise<Glue>} */
async function instantiate(script, module) {
  /** @type {Glue} */
  const glue = await import(script);
  await glue.default({ module_or_path: module });
  return glue;
}
