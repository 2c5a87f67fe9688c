// Fetching a file of the site, with progress, time-outs and further tries.

/** How long each try waits while no byte of any file arrives, in milliseconds. */
const PATIENCE = [10000, 20000, 20000];

/** Requests queue for the browser's few connections, so one has stalled only when all have. */
let lastByte = 0;

/** The file is not at the address, which is the message. */
class Missing extends Error {}

/** @param {number} milliseconds @returns {Promise<undefined>} */
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** @param {unknown} error @returns {string} */
const words = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The size comes from the build, since a reply may have no length, or that of its compressed form.
 * @param {URL} address @param {number} size @param {(share: number) => void} progress
 * @param {AbortSignal} [cancelled] @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(address, size, progress, cancelled) {
  for (let tries = 1; ; tries++) {
    const [stopper, began, patience] = [new AbortController(), performance.now(), PATIENCE[tries - 1]];
    cancelled?.throwIfAborted();
    cancelled?.addEventListener("abort", () => stopper.abort());
    const watch = setInterval(() => {
      if (performance.now() - Math.max(began, lastByte) > patience) stopper.abort();
    }, 500);
    try {
      return await downloadOnce(address, size, progress, stopper.signal);
    } catch (error) {
      // A refusal may be an old one from the browser's cache, so only the host's own is believed.
      const isFresh = refetch.has(address.href);
      refetch.add(address.href);
      if ((error instanceof Missing && isFresh) || cancelled?.aborted) throw error;
      if (stopper.signal.aborted && tries > 1) throw new Error(`the download timed out (tried ${address})`);
      if (tries === PATIENCE.length) throw new Error(`${words(error)} (tried ${address})`);
    } finally {
      clearInterval(watch);
      stopper.abort();
    }
    await sleep(250 * tries * tries);
  }
}

/** Addresses that have failed, for which the browser's cache may hold the bad reply. @type {Set<string>} */
const refetch = new Set();

/**
 * @param {URL} address @param {number} size @param {(share: number) => void} progress
 * @param {AbortSignal} signal @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function downloadOnce(address, size, progress, signal) {
  /** @returns {never} */
  const dropped = () => {
    throw new Error("the connection failed");
  };
  const cache = refetch.has(address.href) ? "reload" : "default";
  const reply = await fetch(address, { signal, cache }).catch(dropped);
  if ([403, 404, 410].includes(reply.status)) throw new Missing(address.href);
  if (!reply.ok || !reply.body) throw new Error(`the server answered ${reply.status}`);
  const [bytes, reader] = [new Uint8Array(size), reply.body.getReader()];
  let [length, start] = [0, ""];
  while (length <= size) {
    const { value } = await reader.read().catch(dropped);
    if (!value) break;
    lastByte = performance.now();
    start ||= String.fromCharCode(...value.subarray(0, 256));
    if (length + value.length <= size) bytes.set(value, length);
    length += value.length;
    progress(length / size);
  }
  if (length === size) return bytes;
  // Many hosts answer any unknown address with a page.
  const isPage = reply.headers.get("content-type")?.includes("html") || /<(!doctype )?html/i.test(start);
  throw isPage ? new Missing(address.href) : new Error(`the reply is not the ${size} bytes that were built`);
}
