// Added to wasm-bindgen's script, whose `wasm` and `__wbg_get_imports` it uses.

/**
 * Moves the game, between two calls into it, to a wasm with the same layout and more functions.
 * @param {WebAssembly.Module} module @returns {Promise<void>}
 */
export async function takeOver(module) {
  const fresh = /** @type {typeof wasm} */ ((await WebAssembly.instantiate(module, __wbg_get_imports())).exports);
  fresh.memory.grow((wasm.memory.buffer.byteLength - fresh.memory.buffer.byteLength) / 65536);
  new Uint8Array(fresh.memory.buffer).set(new Uint8Array(wasm.memory.buffer));
  const [from, to] = [wasm.__wbindgen_externrefs, fresh.__wbindgen_externrefs];
  to.grow(from.length - to.length);
  for (let index = 0; index < from.length; index++) to.set(index, from.get(index));
  // This detaches the old memory's buffer, so the script drops its views of it.
  wasm.memory.grow(0);
  wasm = fresh;
}
