//! How a body is drawn and animated.

use lapwing_core::{AnimationEvent, Clip, Facing, SpriteSheet};
use lapwing_draw::{Canvas, Color, Rect, Vec2};

use super::{Body, Controller};

/// How a body is drawn.
#[derive(Clone, Debug, Default)]
pub enum Look {
    /// Not at all: the game draws it, at [`Body::drawn_at`].
    #[default]
    Hidden,
    /// As a simple figure, for trying maps before there is art.
    Figure,
    /// Standing on the bottom of its box, with the sheet's [`Clip`] `walk` or `idle`, and for a
    /// platformer also `jump`, `fall` and `climb`. Where the sheet lacks one, with the nearest that it
    /// has, and failing that its first cell.
    Sheet(SpriteSheet),
}

impl From<&SpriteSheet> for Look {
    fn from(sheet: &SpriteSheet) -> Self {
        Self::Sheet(sheet.clone())
    }
}

impl Body {
    /// Plays a clip of its sheet once, such as `attack`, in the direction that it faces. Its events and
    /// its end arrive as [`WorldEvent::Cue`](crate::WorldEvent::Cue) and
    /// [`WorldEvent::Finished`](crate::WorldEvent::Finished).
    ///
    /// # Panics
    /// If its look is not a sheet, or with the nearest name if the sheet has no such clip.
    #[track_caller]
    pub fn play(&mut self, clip: &str) {
        let clip = self.clip(clip);
        self.animator.play(&clip);
    }

    /// The name of the clip that it is playing once, if any.
    pub fn playing(&self) -> Option<&str> {
        self.animator.playing()
    }

    /// Shows a clip of its sheet, such as `sleep`, in place of walking and standing, until [`Body::relax`].
    ///
    /// # Panics
    /// As [`Body::play`].
    #[track_caller]
    pub fn pose(&mut self, clip: &str) {
        self.pose = Some(self.clip(clip));
    }

    /// Ends its pose, and cuts short the clip that it is playing.
    pub fn relax(&mut self) {
        self.pose = None;
        self.animator.stop();
    }

    /// Fills its outline with a colour for a moment, to show a hit.
    pub fn flash(&mut self, color: Color, seconds: f32) {
        self.animator.flash(color, seconds);
    }

    /// Whether a flash lasts. Games often spare a body further hits meanwhile.
    pub fn is_flashing(&self) -> bool {
        self.animator.flash_color().is_some()
    }

    #[track_caller]
    fn clip(&self, name: &str) -> Clip {
        let Look::Sheet(sheet) = &self.look else {
            panic!("the body has no clip `{name}`, as it has no sheet; give it one with `looking(&sheet)`");
        };
        sheet.clip(name).clone()
    }

    /// The clip for what it is doing, and how many ticks in it is if its gait decides that.
    fn usual_clip<'a>(&'a self, sheet: &'a SpriteSheet) -> (&'a Clip, Option<u32>) {
        let in_air = matches!(self.controller, Controller::Platformer(_)) && self.stance.is_in_air();
        let names: &[&str] = match self.gait.0 {
            _ if self.is_climbing() => &["climb", "walk", "idle"],
            _ if in_air && self.velocity.y < 0.0 => &["jump", "fall", "idle"],
            _ if in_air => &["fall", "jump", "idle"],
            true => &["walk", "idle"],
            false => &["idle"],
        };
        let clip = names.iter().find_map(|name| sheet.clips().get(name)).unwrap_or(sheet.still());
        // Hands rest on a ladder while the body does.
        let ticks = if self.is_climbing() && !self.gait.0 { 0 } else { self.gait.1 };
        self.pose.as_ref().map_or((clip, (!in_air).then_some(ticks)), |pose| (pose, None))
    }

    /// Runs one tick of its animation.
    pub(crate) fn animate(&mut self) -> Vec<AnimationEvent> {
        if let Look::Sheet(sheet) = &self.look {
            let mut animator = std::mem::take(&mut self.animator);
            match self.usual_clip(sheet) {
                (clip, Some(ticks)) => animator.show_from(clip, ticks),
                (clip, None) => animator.show(clip),
            }
            self.animator = animator;
        } else if !self.is_flashing() && self.playing().is_none() {
            return Vec::new();
        }
        self.animator.tick(self.facing)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let at = self.drawn_at(canvas);
        match &self.look {
            Look::Hidden => {}
            Look::Figure => canvas.standing_at(at.y + self.size.y / 2.0, |canvas| {
                canvas.translated(at, |canvas| self.draw_figure(canvas))
            }),
            Look::Sheet(sheet) => {
                // The game may have changed its look or its pose since the last tick.
                let mut animator = self.animator.clone();
                match self.usual_clip(sheet) {
                    (clip, Some(ticks)) => animator.show_from(clip, ticks.wrapping_add(1)),
                    (clip, None) => animator.show(clip),
                }
                canvas.standing_at(at.y + self.size.y / 2.0, |canvas| {
                    animator.draw_above(canvas, at, self.size.y / 2.0, self.facing)
                });
            }
        }
    }

    /// A pawn as wide as the box, standing on it.
    fn draw_figure(&self, canvas: &mut Canvas) {
        let (unit, ink) = (self.size.x / 10.0, Color::hex(0x20202c));
        let (feet, way) = (self.size.y / 2.0 - unit, self.facing.vector());
        let bob = if self.gait.0 && self.gait.1 / 8 % 2 == 1 { unit } else { 0.0 };
        canvas.ellipse(
            Rect::centered((0.0, feet - unit), Vec2::new(12.0, 5.0) * unit),
            Color::BLACK.faded(0.3),
        );
        let head = Vec2::new(0.0, feet - 12.0 * unit - bob);
        for (center, radius, color) in
            [(Vec2::Y * (feet - 5.0 * unit - bob), 4.0, 0xe0503c), (head, 4.0, 0xffdcb4)]
        {
            canvas.circle(center, (radius + 1.0) * unit, ink);
            canvas.circle(center, radius * unit, Color::hex(color));
            self.animator
                .flash_color()
                .into_iter()
                .for_each(|flash| canvas.circle(center, (radius + 1.0) * unit, flash));
        }
        for side in [-1.5, 1.5].into_iter().filter(|_| self.facing != Facing::Up) {
            canvas.rect(
                Rect::centered(head + Vec2::X * (side + way.x) * unit, Vec2::new(1.0, 2.0) * unit),
                ink,
            );
        }
    }
}
