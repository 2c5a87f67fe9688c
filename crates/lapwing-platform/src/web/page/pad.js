// The stick and the buttons that a touch screen gets. They work the game's actions.

/** The actions of the stick, each with its direction. @type {[string, number, number][]} */
const STICK = [["left", -1, 0], ["right", 1, 0], ["up", 0, -1], ["down", 0, 1]];

const ROUND = "display:grid;place-items:center;border-radius:50%;background:#0004;box-shadow:0 0 0 2px #fff8;";

class Pad {
  /** The stick has no action of its own. @type {HTMLElement[]} */
  controls = [];
  /** The control under each finger that landed on one. @type {Map<number, HTMLElement>} */
  fingers = new Map();

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    if (matchMedia("(pointer: coarse)").matches) this.show();
    stage.on("keydown", () => this.fingers.size || this.controls.splice(0).forEach((control) => control.remove()));
  }

  /** @returns {void} */
  show() {
    const { canvas, overlay } = this.stage;
    if (this.controls.length || canvas.dataset.pad === "off" || !game) return;
    const stick = add(overlay, "div", `${ROUND}position:absolute;left:16px;bottom:16px;width:112px;height:112px`);
    stick.dataset.action = "";
    add(stick, "div", `${ROUND}width:44px;height:44px;background:#fff6`);
    const actions = game.actions().split("\0").filter((name) => name && !STICK.some(([other]) => other === name));
    const buttons = actions.map((action, index) => {
      const place = `right:${16 + (index % 2) * 68}px;bottom:${16 + (index >> 1) * 68}px`;
      const button = add(overlay, "div", `${ROUND}position:absolute;${place};width:56px;height:56px;font-size:12px;overflow:hidden`);
      button.textContent = button.dataset.action = action;
      return button;
    });
    this.controls = [stick, ...buttons];
  }

  /**
   * The canvas gets every touch, since nothing else does while it covers the display.
   * @param {PointerEvent} event @returns {boolean} Whether the finger belongs to a control.
   */
  takes({ type, pointerId, clientX, clientY }) {
    /** From a control's middle, in its radius. @type {(control: HTMLElement) => [number, number]} */
    const offset = (control) => {
      const { left, top, width } = control.getBoundingClientRect();
      return [((clientX - left) * 2) / width - 1, ((clientY - top) * 2) / width - 1];
    };
    if (type === "pointerdown") {
      const under = this.controls.find((control) => Math.hypot(...offset(control)) < 1.15);
      if (under) this.fingers.set(pointerId, under);
      this.show();
    }
    const [control, down] = [this.fingers.get(pointerId), type === "pointerdown" || type === "pointermove"];
    if (!control) return false;
    if (!down) this.fingers.delete(pointerId);
    if (control.dataset.action) {
      game?.action(control.dataset.action, down);
      control.style.background = down ? "#fff6" : "#0004";
    } else {
      const [x, y] = down ? offset(control) : [0, 0];
      const reach = Math.hypot(x, y);
      // Eight directions of equal width, since this is the sine of a sixteenth of a turn.
      for (const [action, dx, dy] of STICK) game?.action(action, reach > 0.25 && x * dx + y * dy > 0.383 * reach);
      const knob = /** @type {HTMLElement} */ (control.firstChild);
      knob.style.translate = [x, y].map((share) => `${(share * 40) / Math.max(1, reach)}px`).join(" ");
    }
    return true;
  }
}
