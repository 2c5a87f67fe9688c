// Saves. IndexedDB keeps them, because it says when a write has reached the disk, and because
// `localStorage` is small and shared by all the games of a host.

/** Where a closing page leaves the writes that IndexedDB has no time for, by their keys. */
const LEFT_BEHIND = "lapwing/";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: () => fail(request.error) }));

class Saves {
  /** @type {Promise<IDBDatabase> | undefined} */
  database;
  /** The request that is under way. @type {string[]} */
  request = [];
  /** @type {Promise<void> | undefined} */
  serving;

  /** Answers until the game asks for nothing more, even if it has ended by then. @returns {Promise<void> | undefined} */
  serve() {
    const running = game;
    if (!running || this.serving || !(this.request = running.storageRequest()).length) return this.serving;
    /** @type {() => Promise<void>} */
    const serveAll = async () => {
      for (; this.request.length; this.request = running.storageRequest()) {
        await this.run(this.request).then(
          (files) => running.stored(files),
          (error) => {
            // The browser may have closed it.
            this.database = undefined;
            running.notStored(error?.name === "QuotaExceededError", `the browser blocks storage: ${words(error)}`);
          },
        );
      }
    };
    return (this.serving = serveAll().finally(() => (this.serving = undefined)));
  }

  /** @param {string[]} request @returns {Promise<string[]>} */
  async run([folder, name, text]) {
    this.database ??= resultOf(
      Object.assign(indexedDB.open("lapwing"), {
        onupgradeneeded: (/** @type {Event} */ { target }) => /** @type {IDBOpenDBRequest} */ (target).result.createObjectStore("files"),
      }),
    );
    const deal = (await this.database).transaction("files", "readwrite", { durability: "strict" });
    const [files, start] = [deal.objectStore("files"), `${LEFT_BEHIND}${folder}/`];
    /** @type {(key: string, text?: string) => unknown} */
    const change = (key, text) => (text ? files.put(text, key) : files.delete(key));
    const left = leftBehind().filter(([key]) => key.startsWith(start));
    for (const [key, text] of left) change(key, text);
    if (name) change(start + name, text);
    const range = IDBKeyRange.bound(start, `${start}~`);
    const [keys, texts] = name ? [] : [files.getAllKeys(range), files.getAll(range)];
    await new Promise((done, fail) => Object.assign(deal, { oncomplete: done, onabort: () => fail(deal.error) }));
    for (const [key] of left) localStorage.removeItem(key);
    return keys?.result.flatMap((key, index) => [String(key).slice(start.length), texts?.result[index]]) ?? [];
  }

  /** Ends the game as closing a window does, in the one task that a closing page has left. @returns {void} */
  close() {
    game?.close();
    for (let ticks = 0; game && ticks < 60; ticks++) {
      game.tick();
      let request = this.serving ? this.request : game.storageRequest();
      for (this.serving = undefined; request[1]; request = game.storageRequest()) {
        localStorage.setItem(`${LEFT_BEHIND}${request[0]}/${request[1]}`, request[2] ?? "");
        game.stored([]);
      }
    }
  }
}

/** @returns {[string, string][]} */
function leftBehind() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(LEFT_BEHIND) ? [[key, localStorage[key]]] : []));
  } catch {
    return [];
  }
}
