// Sound as Web Audio nodes, which the browser mixes on a thread of its own, so a slow picture cannot
// make it crackle. Nothing here keeps time but the context's clock.

/** The seconds over which a gain moves: one tick. */
const RAMP = 1 / 60;

/**
 * @typedef {object} Voice
 * @property {AudioBuffer} buffer
 * @property {number} from Seconds into the buffer.
 * @property {number} to
 * @property {boolean} looped
 * @property {number} played Seconds of the buffer that had been played at the time `since`.
 * @property {number} since
 * @property {number[]} mix Left, right and pitch.
 * @property {{source: AudioBufferSourceNode, gains: GainNode[], until: number}} [nodes] Unless it is paused.
 */

class Speakers {
  /** @type {Map<number, AudioBuffer>} */
  sounds = new Map();
  /** @type {Map<number, Voice>} */
  voices = new Map();
  /** Opened for the first sound, and null if it cannot be. @type {AudioContext | null | undefined} */
  context;

  constructor() {
    // A browser starts sound only in a gesture, and may stop it again for a call or an alarm.
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) addEventListener(gesture, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => this.wake());
  }

  /** @returns {void} */
  wake() {
    (document.hidden || !game ? this.context?.suspend() : this.context?.resume())?.catch(() => {});
  }

  /**
   * @param {number} sound @param {number} rate @param {Float32Array<ArrayBuffer>[]} channels
   * @param {boolean} inSlices Whether to let the browser work between parts of it.
   * @returns {Promise<void>}
   */
  async keep(sound, rate, channels, inSlices) {
    try {
      if (this.context === undefined) this.context = new AudioContext();
      if (!this.context) return;
    } catch (error) {
      this.context = null;
      return console.warn(`there is no sound: ${words(error)}`);
    }
    const buffer = this.context.createBuffer(channels.length, channels[0].length, rate);
    this.sounds.set(sound, buffer);
    for (let start = 0; start < buffer.length; start += SLICE) {
      if (start && inSlices) await nextTask();
      channels.forEach((samples, channel) => buffer.copyToChannel(samples.subarray(start, start + SLICE), channel, start));
    }
  }

  /**
   * @param {number} id @param {number} sound @param {number} from @param {number} to Frames.
   * @param {boolean} looped @param {Float32Array} mix @returns {void}
   */
  play(id, sound, from, to, looped, mix) {
    const buffer = this.sounds.get(sound);
    if (!buffer || !this.context) return;
    [from, to] = [from / buffer.sampleRate, to / buffer.sampleRate];
    // Effects must not pile up until the first gesture, and then all sound at once.
    if (this.context.state !== "running" && !navigator.userActivation?.isActive && !looped && to - from < 5) return;
    this.voices.set(id, { buffer, from, to, looped, played: 0, since: 0, mix: [...mix] });
    this.adjust(id, mix);
  }

  /** @param {number} id @param {ArrayLike<number>} mix @returns {void} */
  adjust(id, mix) {
    const [voice, context] = [this.voices.get(id), this.context];
    if (!voice || !context) return;
    const now = context.currentTime;
    if (voice.nodes) voice.played += (now - voice.since) * voice.mix[2];
    const { source, gains, until } = (voice.nodes ??= this.connect(context, id, voice));
    source.playbackRate.value = mix[2];
    // One ramp begins where the last ends, unless many ticks have come at once.
    const start = Math.max(now, Math.min(until, now + 3 * RAMP));
    gains.forEach(({ gain }, side) => {
      gain.cancelScheduledValues(start + RAMP / 2);
      gain.setValueAtTime(voice.mix[side], start).linearRampToValueAtTime(mix[side], start + RAMP);
    });
    Object.assign(voice, { since: now, mix: Array.from(mix) });
    voice.nodes.until = start + RAMP;
  }

  /** @param {AudioContext} context @param {number} id @param {Voice} voice @returns {NonNullable<Voice["nodes"]>} */
  connect(context, id, voice) {
    const { buffer, from, to, looped, played } = voice;
    const source = new AudioBufferSourceNode(context, { buffer, loop: looped, loopStart: from, loopEnd: to });
    const [splitter, merger] = [context.createChannelSplitter(2), context.createChannelMerger(2)];
    const gains = [0, 1].map((side) => {
      const gain = new GainNode(context, { gain: voice.mix[side] });
      splitter.connect(gain, side * (buffer.numberOfChannels - 1)).connect(merger, 0, side);
      return gain;
    });
    source.connect(splitter);
    merger.connect(context.destination);
    if (looped) source.start(0, from + (played % (to - from)));
    else source.start(0, from + played, Math.max(0, to - from - played));
    source.onended = () => {
      merger.disconnect();
      if (voice.nodes?.source === source) this.voices.delete(id);
    };
    return { source, gains, until: 0 };
  }

  /** @param {number} id @param {boolean} mayResume @returns {void} */
  silence(id, mayResume) {
    const voice = this.voices.get(id);
    if (voice?.nodes) {
      this.adjust(id, [0, 0, voice.mix[2]]);
      voice.nodes.source.stop(this.context?.state === "running" ? voice.nodes.until : 0);
      voice.played += (voice.nodes.until - voice.since) * voice.mix[2];
      voice.nodes = undefined;
    }
    if (!mayResume) this.voices.delete(id);
  }
}

/** @param {Float32Array} frames @param {number} count @returns {Float32Array<ArrayBuffer>[]} */
function toChannels(frames, count) {
  return Array.from({ length: count }, (_, channel) => {
    const samples = new Float32Array(frames.length / count);
    for (let frame = 0; frame < samples.length; frame++) samples[frame] = frames[frame * count + channel];
    return samples;
  });
}
