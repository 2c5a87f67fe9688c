// The game's wasm. Players with WebGPU get a lean one, without the CPU renderer. The whole one lays out
// its memory in the same way, so it can take over in the middle of play.

class Program {
  /** @type {Promise<void> | undefined} */
  completion;

  /** @param {URL} here @param {Route} route */
  constructor(here, route) {
    this.here = here;
    this.build = (route === "webgl" && SITE.builds.webgl) || SITE.builds.webgpu;
    this.script = new URL(this.build.script, here);
    this.first = (route === "webgpu" && this.build.lean) || this.build.whole;
    this.isWhole = this.first === this.build.whole;
  }

  /** @param {[string, number]} wasm @param {(share: number) => void} progress @returns {Promise<WebAssembly.Module>} */
  async compile([file, size], progress) {
    return WebAssembly.compile(await download(new URL(file, this.here), size, progress));
  }

  /** Has the whole wasm take over, unless it is running already. @returns {Promise<void>} */
  async complete() {
    if (this.isWhole) return;
    this.completion ??= this.compile(this.build.whole, () => {}).then(async (module) => {
      /** @type {Glue} */
      const glue = await import(this.script.href);
      await glue.takeOver(module);
      this.isWhole = true;
    });
    await this.completion.finally(() => (this.completion = undefined));
  }
}
