// From the page's events to the game's.

/** The page's pixels that a touchpad scrolls for one line of a wheel, and the lines in a page. */
const [POINTS_PER_LINE, LINES_PER_PAGE] = [100, 10];

/** In the order of `TouchPhase`. */
const POINTER_EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);

/** @param {Stage} stage @returns {void} */
function listenToKeys(stage) {
  for (const name of /** @type {const} */ (["keydown", "keyup"])) {
    stage.on(name, (event) => {
      const { code, key, repeat } = event;
      const [down, bound, isText] = [name === "keydown", game?.isBound(code), [...key].length === 1];
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
      const modifierIsBound = game?.isBound("ControlLeft") || game?.isBound("ControlRight");
      if (game && (bound || /^(Arrow|Space)/.test(code)) && (!isShortcut || modifierIsBound)) event.preventDefault();
      // The browser has its own use for this key.
      if (code === "F11" && !bound) return;
      // macOS does not say which keys come up while this one is down.
      if (key === "Meta") game?.focusLost();
      if (down && isText && key !== " " && !event.shiftKey && !event.altKey && !event.ctrlKey) game?.label(code, key.toUpperCase());
      if (!repeat) game?.key(code, down);
      if (down && isText && !isShortcut) game?.typed(key);
    });
  }
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((label, code) => game?.label(code, label.toUpperCase())),
    () => {},
  );
  // Removing a canvas blurs it, perhaps during a call into the game.
  stage.on("blur", () => queueMicrotask(() => game?.focusLost()));
}

/** @param {Stage} stage @param {Pad} pad @returns {void} */
function listenToPointers(stage, pad) {
  POINTER_EVENTS.forEach((name, phase) =>
    stage.on(name, (event) => {
      if (name === "pointerdown") {
        stage.canvas.focus({ preventScroll: true });
        if (event.isTrusted) stage.canvas.setPointerCapture(event.pointerId);
      }
      if (event.pointerType === "touch") {
        if (!pad.takes(event)) game?.touch(event.pointerId, phase, ...stage.pixel(event));
        return;
      }
      if (name !== "pointercancel") game?.mouse(...stage.pixel(event));
      // A second button, pressed while one is down, comes as a move.
      [1, 2, 4].forEach((bit, number) => {
        const down = (event.buttons & bit) > 0;
        if (event.button === [0, 2, 1][number] || name === "pointercancel") game?.button(number, down);
      });
    }),
  );
  stage.on("pointerleave", (event) => event.pointerType !== "touch" && game?.mouseGone());
  stage.on("contextmenu", (event) => event.preventDefault());
  stage.on("wheel", ({ deltaMode, deltaX, deltaY }) => {
    const lines = [1 / POINTS_PER_LINE, 1 / 3, LINES_PER_PAGE][deltaMode];
    game?.wheel(deltaX * lines, deltaY * lines);
  });
}
