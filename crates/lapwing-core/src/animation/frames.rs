use std::sync::{Arc, OnceLock};

use lapwing_draw::{Color, Image, Pixels};

use crate::Time;

/// Images shown in turn. It has no clock of its own: ask it what shows at a time, or let an
/// [`Animator`](crate::Animator) play it.
#[derive(Clone, Debug)]
pub struct Animation {
    frames: Arc<[Image]>,
    /// Each frame in plain white, made when it first flashes.
    silhouettes: Arc<[OnceLock<Image>]>,
    fps: f32,
    once: bool,
    events: Vec<(usize, String)>,
}

impl Animation {
    /// A loop of these images, or `None` if there are none.
    pub fn new(frames: impl IntoIterator<Item = Image>, fps: f32) -> Option<Self> {
        let frames: Arc<[Image]> = frames.into_iter().collect();
        (!frames.is_empty()).then(|| Self::of(frames, fps))
    }

    /// Of at least one frame.
    pub(crate) fn of(frames: Arc<[Image]>, fps: f32) -> Self {
        let silhouettes = frames.iter().map(|_| OnceLock::new()).collect();
        Self { frames, silhouettes, fps, once: false, events: Vec::new() }
    }

    /// The same, staying on its last image instead of looping.
    pub fn once(self) -> Self {
        Self { once: true, ..self }
    }

    /// The same, raising an [`AnimationEvent::Cue`](crate::AnimationEvent::Cue) whenever it reaches
    /// a frame, counted from 0.
    pub fn event(mut self, frame: usize, name: &str) -> Self {
        self.events.push((frame, name.to_owned()));
        self
    }

    /// The image that shows this many seconds after the start.
    pub fn at(&self, seconds: f32) -> &Image {
        &self.frames[self.place((seconds * self.fps) as usize)]
    }

    /// The seconds that one pass takes.
    pub fn duration(&self) -> f32 {
        self.frames.len() as f32 / self.fps
    }

    /// The images.
    pub fn frames(&self) -> &[Image] {
        &self.frames
    }

    /// How many frames have ended after this many ticks.
    pub(super) fn passed(&self, ticks: u32) -> usize {
        (Time::seconds(ticks.into()) * self.fps) as usize
    }

    /// Which frame shows after that many have ended.
    pub(super) fn place(&self, passed: usize) -> usize {
        if self.once { passed.min(self.frames.len() - 1) } else { passed % self.frames.len() }
    }

    /// The events of the frames that begin on a tick, even of those too short to be seen.
    pub(super) fn cues(&self, ticks: u32, once: bool) -> impl Iterator<Item = &str> {
        let count = self.frames.len();
        let first = ticks.checked_sub(1).map_or(0, |before| self.passed(before).saturating_add(1));
        let begun = (first..=self.passed(ticks)).take(if self.events.is_empty() { 0 } else { count });
        begun.filter(move |&frame| frame < count || !(once || self.once)).flat_map(move |frame| {
            self.events.iter().filter(move |(own, _)| *own == frame % count).map(|(_, name)| name.as_str())
        })
    }

    pub(super) fn silhouette(&self, place: usize) -> &Image {
        self.silhouettes[place].get_or_init(|| {
            let frame = &self.frames[place];
            let white = |x, y| Color { a: frame.pixel((x as i32, y as i32)).a, ..Color::WHITE };
            Image::new(Pixels::from_fn(frame.size().as_uvec2(), white))
        })
    }
}
