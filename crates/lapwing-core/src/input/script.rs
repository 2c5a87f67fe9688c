use std::collections::VecDeque;
use std::str::FromStr;

use lapwing_draw::{Vec2, Viewport};

use super::{Button, Key, MouseButton};
use crate::{Event, did_you_mean};

/// Input written down as steps, with spaces between them.
///
/// | Step | Does |
/// |---|---|
/// | `enter` | Taps a key: down for one tick, then up for one. |
/// | `right:60`, `right+up:30` | Holds keys for that many ticks. |
/// | `wait:10` | Does nothing for that many ticks. |
/// | `move:X,Y` | Moves the mouse, in the screen's units. One tick. |
/// | `click:X,Y` | Moves the mouse and taps its left button. |
/// | `type:TEXT` | Types a word. One tick. |
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script(VecDeque<Beat>);

#[derive(Clone, Debug, PartialEq)]
enum Beat {
    Send(Event),
    /// In the screen's units, since the window is not known until the beat is played.
    Point(Vec2),
    Wait(u32),
}

impl Script {
    /// Whether no tick of it is left to play.
    pub fn is_done(&self) -> bool {
        !self.0.iter().any(|beat| matches!(beat, Beat::Wait(_)))
    }

    pub(crate) fn append(&mut self, mut more: Self) {
        self.0.append(&mut more.0);
    }

    /// Lets go of the keys of a step whose ticks are over. While the script waits, only a step that is
    /// under way keeps its keys down.
    pub(crate) fn end_step(&mut self, events: &mut VecDeque<Event>) {
        while let Some(Beat::Send(event)) =
            self.0.pop_front_if(|beat| matches!(beat, Beat::Send(Event::Up(_))))
        {
            events.push_back(event);
        }
    }

    /// Gives the events of one tick.
    pub(crate) fn play(&mut self, viewport: &Viewport, events: &mut VecDeque<Event>) {
        while let Some(beat) = self.0.pop_front() {
            match beat {
                Beat::Send(event) => events.push_back(event),
                Beat::Point(point) => events.push_back(Event::MouseAt(viewport.to_window(point))),
                Beat::Wait(1) => return,
                Beat::Wait(ticks) => return self.0.push_front(Beat::Wait(ticks - 1)),
            }
        }
    }

    fn add(&mut self, step: &str) -> Result<(), String> {
        let (name, value) = step.split_once(':').map_or((step, None), |(name, value)| (name, Some(value)));
        match (name, value) {
            ("wait", Some(ticks)) => self.hold(&[], count(ticks)?),
            ("move", Some(place)) => self.0.extend([Beat::Point(point(place)?), Beat::Wait(1)]),
            ("click", Some(place)) => {
                self.0.push_back(Beat::Point(point(place)?));
                self.tap(&[MouseButton::Left.into()]);
            }
            ("type", Some(text)) => {
                self.0.extend(text.chars().map(|character| Beat::Send(Event::Typed(character))));
                self.hold(&[], 1);
            }
            ("wait" | "move" | "click" | "type", None) => {
                return Err("a colon and a value must follow".into());
            }
            (names, Some(ticks)) => self.hold(&keys(names)?, count(ticks)?),
            (names, None) => self.tap(&keys(names)?),
        }
        Ok(())
    }

    fn tap(&mut self, buttons: &[Button]) {
        self.hold(buttons, 1);
        self.hold(&[], 1);
    }

    fn hold(&mut self, buttons: &[Button], ticks: u32) {
        if ticks > 0 {
            self.0.extend(buttons.iter().map(|&button| Beat::Send(Event::Down(button))));
            self.0.push_back(Beat::Wait(ticks));
            self.0.extend(buttons.iter().map(|&button| Beat::Send(Event::Up(button))));
        }
    }
}

fn count(ticks: &str) -> Result<u32, String> {
    ticks.parse().map_err(|_| format!("`{ticks}` is not a number of ticks"))
}

fn point(place: &str) -> Result<Vec2, String> {
    let point = place.split_once(',').and_then(|(x, y)| Some(Vec2::new(x.parse().ok()?, y.parse().ok()?)));
    point.filter(|point| point.is_finite()).ok_or_else(|| format!("`{place}` is not a place, such as 10,20"))
}

fn keys(names: &str) -> Result<Vec<Button>, String> {
    let unknown = |name| {
        let hint = did_you_mean(name, Key::ALL.iter().map(|key| key.name())).to_lowercase();
        format!("there is no key `{name}`{hint}")
    };
    names.split('+').map(|name| Key::from_name(name).map(Button::Key).ok_or_else(|| unknown(name))).collect()
}

impl FromStr for Script {
    type Err = String;

    fn from_str(steps: &str) -> Result<Self, String> {
        let mut script = Self::default();
        for step in steps.split_whitespace() {
            // People separate steps with commas and semicolons as well.
            let step = step.trim_end_matches([',', ';']);
            script.add(step).map_err(|cause| format!("in the step `{step}`: {cause}"))?;
        }
        Ok(script)
    }
}
