//! One playing recording, as a kira sound.
//!
//! kira's own sounds do not fit: the static one needs its own copy of the samples, the streaming one
//! races a thread and so cannot be rendered twice alike, and both fade in decibels where Web Audio and
//! the core's orders go in straight lines.

use std::convert::Infallible;
use std::sync::Arc;

use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use lapwing_core::{Mix, TICKS_PER_SECOND};

use crate::source::Source;

/// One frame of a recording, in the fixed point that positions use, so that they never drift by rounding.
const ONE: u64 = 1 << 32;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum State {
    Playing,
    Paused,
    Stopped,
}

pub(crate) struct Voice {
    source: Source,
    /// The frame before the position, the one at it, and those read ahead.
    window: Vec<Frame>,
    /// How far the position is past `window[1]`.
    phase: u64,
    pitch: f32,
    state: State,
    gain: Frame,
    goal: Frame,
    /// Frames of output until `gain` is at `goal`. `None` if that glide has yet to begin.
    glide: Option<usize>,
    orders: CommandReader<(State, Mix)>,
    /// Shared with the remote until the voice ends.
    alive: Option<Arc<()>>,
}

/// Controls a [`Voice`] from another thread.
pub(crate) struct Remote {
    pub state: State,
    pub mix: Mix,
    orders: CommandWriter<(State, Mix)>,
    alive: Arc<()>,
}

impl Remote {
    /// Tells the voice of `state` and `mix`.
    pub fn send(&mut self, all_paused: bool) {
        let state = if all_paused && self.state == State::Playing { State::Paused } else { self.state };
        self.orders.write((state, self.mix));
    }

    pub fn is_needed(&self) -> bool {
        self.state != State::Stopped && Arc::strong_count(&self.alive) > 1
    }
}

impl Voice {
    pub fn new(source: Source, mix: Mix) -> (Self, Remote) {
        let ((writer, orders), alive) = (command_writer_and_reader(), Arc::new(()));
        let (state, gain) = (State::Playing, Frame::new(mix.left, mix.right));
        let mut window = Vec::with_capacity(512);
        window.push(Frame::ZERO);
        let remote = Remote { state, mix, orders: writer, alive: alive.clone() };
        let (pitch, glide, alive) = (mix.pitch, Some(0), Some(alive));
        (Self { source, window, phase: 0, pitch, state, gain, goal: gain, glide, orders, alive }, remote)
    }

    /// Resamples the next frames into `out`, with a gain that grows by `slope` on each.
    fn render(&mut self, out: &mut [Frame], dt: f64, slope: Frame) {
        let step = (f64::from(self.source.rate()) * f64::from(self.pitch) * dt * ONE as f64).round() as u64;
        let end = self.phase + step * out.len() as u64;
        let passed = (end / ONE) as usize;
        self.source.fill(&mut self.window, passed + 4);
        let real = self.window.len();
        self.window.resize(real.max(passed + 4), Frame::ZERO);
        let (mut at, mut gain) = (self.phase, self.gain);
        for frame in out {
            let near = &self.window[(at / ONE) as usize..][..4];
            let sample = interpolate_frame(near[0], near[1], near[2], near[3], at as u32 as f32 / ONE as f32);
            gain += slope;
            *frame = Frame::new(sample.left * gain.left, sample.right * gain.right);
            at += step;
        }
        self.window.truncate(real);
        self.window.drain(..passed.min(real));
        (self.phase, self.gain) = (end % ONE, gain);
    }
}

impl Sound for Voice {
    fn on_start_processing(&mut self) {
        if let Some((state, mix)) = self.orders.read() {
            let goal = if state == State::Playing { Frame::new(mix.left, mix.right) } else { Frame::ZERO };
            if goal != self.goal {
                self.glide = None;
            }
            (self.state, self.goal, self.pitch) = (state, goal, mix.pitch);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let left = self.glide.unwrap_or((1.0 / dt / f64::from(TICKS_PER_SECOND)).round() as usize);
        let (gliding, steady) = out.split_at_mut(left.min(out.len()));
        self.glide = Some(left - gliding.len());
        if !gliding.is_empty() {
            self.render(gliding, dt, (self.goal - self.gain) / left as f32);
        }
        if self.glide == Some(0) {
            self.gain = self.goal;
            match self.state {
                State::Playing => self.render(steady, dt, Frame::ZERO),
                State::Paused | State::Stopped => steady.fill(Frame::ZERO),
            }
        }
        if self.window.is_empty() || (self.state == State::Stopped && self.glide == Some(0)) {
            self.alive = None;
        }
    }

    fn finished(&self) -> bool {
        self.alive.is_none()
    }
}

impl SoundData for Voice {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
