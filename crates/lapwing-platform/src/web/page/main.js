// Starting the game.

/** @type {Running | undefined} The game, from its start until it ends or fails. */
let game;

/** Stops the game and says why. Only the first reason is shown. @type {(text: string, again: string) => void} */
let end;

/** @param {URL} here @returns {Promise<void>} */
async function main(here) {
  const [stage, query] = [new Stage(), new URLSearchParams(location.search)];
  end = (text, again) => {
    [game, end] = [undefined, () => {}];
    stage.announce(text, again);
    dispatchEvent(new Event("lapwingend"));
  };
  /** @type {(text: string) => void} */
  const fail = (text) => {
    console.error(text);
    end(text, "Try again");
  };
  // A wasm that runs out of memory or stack stops with no panic.
  /** @type {(error: unknown) => unknown} */
  const trapped = (error) =>
    (error instanceof WebAssembly.RuntimeError || (error instanceof Error && error.stack?.includes("wasm-function"))) &&
    end(`The game crashed: ${error.message}`, "Try again");
  addEventListener("error", ({ error }) => trapped(error));
  addEventListener("unhandledrejection", ({ reason }) => trapped(reason));
  const bar = add(stage.overlay, "progress", "width:40%");
  bar.ariaLabel = "Loading";
  try {
    await start(here, stage, query, bar, fail);
  } catch (error) {
    fail(`The game could not start: ${error instanceof Missing ? `a file is missing (tried ${error.message})` : words(error)}`);
  }
  bar.remove();
}

/**
 * @param {URL} here @param {Stage} stage @param {URLSearchParams} query @param {HTMLProgressElement} bar
 * @param {(text: string) => void} fail @returns {Promise<void>}
 */
async function start(here, stage, query, bar, fail) {
  const route = await chooseRoute(query.get("renderer"));
  const program = new Program(here, route);
  const { script } = program;
  const [module] = await Promise.all([
    program.compile(program.first, (share) => (bar.value = Math.max(bar.value, share))),
    import(script.href),
  ]);
  /** @type {() => boolean} */
  const whole = () => {
    program.complete().catch(console.warn);
    return program.isWhole;
  };
  globalThis.lapwingHost = { fail, warn: console.warn, whole };
  const glue = await instantiate(script.href, module);
  // Asked again, this gives the wasm's own exports.
  (await glue.default()).main(0, 0);
  const [display, speakers, saves] = [new Display(stage, program, glue, route), new Speakers(), new Saves()];
  const files = new Files(here, glue, new Decoders(here, script, module), speakers);
  Object.assign(lapwingHost, {
    fetch: files.fetch.bind(files),
    cancel: (/** @type {number} */ job) => files.running.get(job)?.abort(),
    show: display.show.bind(display),
    fullscreen: stage.fullscreen.bind(stage),
    /** @type {(sound: number, rate: number, count: number, frames: Float32Array) => unknown} */
    keep: (sound, rate, count, frames) => speakers.keep(sound, rate, toChannels(frames, count), false),
    forget: (/** @type {number} */ sound) => speakers.sounds.delete(sound),
    play: speakers.play.bind(speakers),
    adjust: speakers.adjust.bind(speakers),
    silence: speakers.silence.bind(speakers),
  });
  addEventListener("lapwingend", () => speakers.wake());
  const isManual = query.get("clock") === "manual";
  game = glue.takeGame(SITE.folder, [...files.known.keys()].join("\0"), isManual ? 0 : Math.random() * 2 ** 53);
  if (!game) throw new Error("its `main` ended without running a game");
  if (!stage.given) document.title = game.title();
  if (game.wantsCpu()) display.route = "cpu";
  const [width, height] = game.size();
  stage.shape(width, height);
  stage.measure();
  listenToKeys(stage);
  listenToPointers(stage, new Pad(stage));
  for (const gesture of /** @type {const} */ (["keydown", "pointerup"])) {
    stage.on(gesture, () => stage.wantsDisplay && stage.fullscreen(true));
  }
  // In a page with other things on it, the keys are the page's until the game is clicked.
  if (!stage.given && window === top) stage.canvas.focus();
  addEventListener("pagehide", ({ persisted }) => persisted || saves.close());
  const clock = new Clock(stage, display, files, saves, isManual);
  await saves.serve();
  // The first files load while the renderer starts.
  if (!isManual) game?.tick();
  await display.open();
  globalThis.lapwing = {
    report: () => game && JSON.parse(game.report()),
    renderer: () => display.route,
    step: clock.step.bind(clock),
  };
  requestAnimationFrame((now) => clock.picture(now));
}

/** What the joined script does. @param {string} address Its own. @returns {void} */
function begin(address) {
  if (globalThis.document) main(new URL(address));
  else serveAsDecoder();
}
