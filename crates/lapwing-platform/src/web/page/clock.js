// What makes the game tick.

class Clock {
  /** When the last picture began, unless the game has been paused since. @type {number | undefined} */
  last;

  /** @param {Stage} stage @param {Display} display @param {Files} files @param {Saves} saves @param {boolean} isManual */
  constructor(stage, display, files, saves, isManual) {
    this.stage = stage;
    this.display = display;
    this.files = files;
    this.saves = saves;
    this.isManual = isManual;
    document.addEventListener("visibilitychange", () => {
      this.last = undefined;
      if (document.hidden) game?.focusLost();
    });
  }

  /** @param {number} now @returns {void} */
  picture(now) {
    const { stage, display } = this;
    if (!game) return;
    if (stage.ratio !== devicePixelRatio) stage.measure();
    const isSeen = display.isOpen && stage.width > 0 && stage.height > 0 && !document.hidden;
    if (isSeen && !this.isManual) game.advance(now - (this.last ?? now));
    this.last = isSeen ? now : undefined;
    this.saves.serve();
    if (game?.isOver()) return end("The game has ended.", "Play again");
    if (isSeen) display.draw();
    if (game?.isLoading()) this.files.work();
    requestAnimationFrame((next) => this.picture(next));
  }

  /**
   * Runs ticks as `--headless` does: loads end between ticks, and ticks that pass in a load or a
   * transition do not count.
   * @param {number} ticks @returns {Promise<void>}
   */
  async step(ticks) {
    while (game && (game.isBusy() || ticks-- > 0)) {
      game.tick();
      await this.saves.serve();
      while (game?.isLoading()) await Promise.all([this.files.work(), sleep(1)]);
    }
  }
}
