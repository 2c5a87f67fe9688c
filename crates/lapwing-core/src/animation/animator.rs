use lapwing_draw::{Canvas, Color, Image, Vec2};

use crate::{Clip, Facing, Timer};

/// Plays [`Clip`]s: one that loops, now and then one over it that plays once, and a hit flash.
/// It moves only when [`Animator::tick`] is called. A world's bodies have their own.
///
/// ```
/// # use lapwing_core::*; use lapwing_draw::*;
/// # let image = Image::new(Pixels::filled((64, 16), Color::RED));
/// let sheet = SpriteSheet::grid(&image, (16, 16)).animated("idle", [0], 1.0).animated("wave", [1, 2], 60.0);
/// let mut animator = Animator::default();
/// animator.show(sheet.clip("idle"));
/// animator.play(sheet.clip("wave"));
/// let events: Vec<_> = (0..3).flat_map(|_| animator.tick(Facing::Down)).collect();
/// assert_eq!(events, [AnimationEvent::Finished("wave".into())]);
/// assert_eq!(animator.image(Facing::Down), Some(&sheet[0]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Animator {
    shown: Option<Playing>,
    played: Option<Playing>,
    flash: Option<(Color, Timer)>,
}

/// Something that happened in an [`Animator`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnimationEvent {
    /// A frame that has an event of this name began.
    Cue(String),
    /// The clip of this name, which was played once, ended.
    Finished(String),
}

#[derive(Clone, Debug)]
struct Playing {
    clip: Clip,
    /// How many ticks it has had. The first of them shows its start.
    ticks: u32,
}

impl Animator {
    /// Loops a clip, or holds its last frame if it is marked `once`. Asking again for the same clip
    /// does not restart it, so this can be called on every tick.
    pub fn show(&mut self, clip: &Clip) {
        if self.shown.as_ref().is_none_or(|shown| shown.clip != *clip) {
            self.show_from(clip, 0);
        }
    }

    /// As [`Animator::show`], with the next tick this many ticks into the clip.
    pub fn show_from(&mut self, clip: &Clip, ticks: u32) {
        self.shown = Some(Playing { clip: clip.clone(), ticks });
    }

    /// Plays a clip once from its start, and then goes back to the one that is shown.
    pub fn play(&mut self, clip: &Clip) {
        self.played = Some(Playing { clip: clip.clone(), ticks: 0 });
    }

    /// Cuts short the clip that is playing once, with no event.
    pub fn stop(&mut self) {
        self.played = None;
    }

    /// The name of the clip that is playing once, if any is.
    pub fn playing(&self) -> Option<&str> {
        self.played.as_ref().map(|played| played.clip.name())
    }

    /// Fills the sprite's outline with a colour, which fades in the second half of this time.
    pub fn flash(&mut self, color: Color, seconds: f32) {
        self.flash = Some((color, Timer::once(seconds)));
    }

    /// The colour that covers the sprite now, while a flash lasts.
    pub fn flash_color(&self) -> Option<Color> {
        self.flash.map(|(color, timer)| color.faded((2.0 - 2.0 * timer.progress()).min(1.0)))
    }

    /// Runs one tick, and returns what happened in it.
    pub fn tick(&mut self, facing: Facing) -> Vec<AnimationEvent> {
        self.flash.take_if(|(_, timer)| timer.tick());
        let ended = self.played.take_if(|played| {
            let animation = &played.clip.facing(facing).0;
            animation.passed(played.ticks) >= animation.frames().len()
        });
        // A clip that is faster than the ticks may begin its last frames on the tick that it ends.
        let audible = [(&ended, true), (&self.played, true), (&self.shown, false)];
        let cues = audible.into_iter().take(if self.played.is_some() { 2 } else { 3 }).flat_map(
            |(playing, once)| {
                playing
                    .iter()
                    .flat_map(move |playing| playing.clip.facing(facing).0.cues(playing.ticks, once))
            },
        );
        let mut events: Vec<_> = cues.map(|name| AnimationEvent::Cue(name.to_owned())).collect();
        events.extend(ended.map(|ended| AnimationEvent::Finished(ended.clip.name().to_owned())));
        for playing in self.played.iter_mut().chain(&mut self.shown) {
            playing.ticks = playing.ticks.wrapping_add(1);
        }
        events
    }

    /// The image that shows now, before any mirroring. There is none until it has been given a clip.
    pub fn image(&self, facing: Facing) -> Option<&Image> {
        let playing = self.played.as_ref().or(self.shown.as_ref())?;
        Some(&playing.clip.facing(facing).0.frames()[playing.place(facing)])
    }

    /// Draws the sprite with the middle of its bottom edge at `feet`.
    pub fn draw(&self, canvas: &mut Canvas, feet: impl Into<Vec2>, facing: Facing) {
        self.draw_above(canvas, feet, 0.0, facing);
    }

    /// As [`Animator::draw`], with the sprite's position `height` above its feet. A sprite that the
    /// camera follows holds still only if both are given the same position.
    pub fn draw_above(&self, canvas: &mut Canvas, at: impl Into<Vec2>, height: f32, facing: Facing) {
        let Some(playing) = self.played.as_ref().or(self.shown.as_ref()) else { return };
        let ((animation, mirrored), place, at) =
            (playing.clip.facing(facing), playing.place(facing), at.into());
        let image = &animation.frames()[place];
        let origin = image.size() * Vec2::new(0.5, 1.0) - Vec2::Y * height;
        canvas.sprite(image, at).origin(origin).flip_x(*mirrored);
        if let Some(color) = self.flash_color() {
            canvas.sprite(animation.silhouette(place), at).origin(origin).flip_x(*mirrored).tint(color);
        }
    }
}

impl Playing {
    fn place(&self, facing: Facing) -> usize {
        let animation = &self.clip.facing(facing).0;
        animation.place(animation.passed(self.ticks.saturating_sub(1)))
    }
}
