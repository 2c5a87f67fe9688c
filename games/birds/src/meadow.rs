use lapwing::prelude::*;

use crate::art::Art;
use crate::bird::{Bird, Mood};

/// Each bird's name, and where it likes to perch: in the oak, on a bush, a reed or the fence.
const SPECIES: [(&str, Option<Vec2>); 7] = [
    ("Lapwing", None),
    ("Robin", Some(vec2(413.0, 145.0))),
    ("Blue tit", Some(vec2(92.0, 66.0))),
    ("Blackbird", Some(vec2(66.0, 26.0))),
    ("Goldfinch", Some(vec2(150.0, 133.0))),
    ("Magpie", Some(vec2(453.0, 147.0))),
    ("Wren", Some(vec2(104.0, 141.0))),
];

/// Each cloud's picture, how far it has drifted at first, its height and its speed.
const CLOUDS: [(&str, f32, f32, f32); 3] =
    [("cloud_small", 40.0, 44.0, 0.6), ("cloud_small", 300.0, 22.0, 0.8), ("cloud_large", 130.0, 4.0, 1.0)];

/// What all frames share.
#[derive(Default, Serialize, Deserialize)]
pub struct Meadow {
    /// The birds, once the title has placed them.
    pub birds: Vec<Bird>,
    /// The bird that the player points at.
    pub watched: Option<usize>,
    /// Whether the player has been among the birds.
    pub has_begun: bool,
    /// How far the clouds have drifted.
    drift: Smooth<f32>,
}

impl Meadow {
    /// Gives each bird a strip of the grass, so that none starts behind another.
    pub(crate) fn place_birds(&mut self, random: &mut Random) {
        for (strip, (name, perch)) in SPECIES.into_iter().enumerate() {
            let spot = random.point_in(Rect::new(50.0 + 60.0 * strip as f32, 180.0, 20.0, 60.0));
            self.birds.push(Bird::new(name, spot, perch, random));
        }
    }

    pub(crate) fn update(&mut self, time: Time, random: &mut Random) {
        self.drift.set(self.drift.get() + 3.0 * time.dt, time.tick);
        for index in 0..self.birds.len() {
            let mood = if self.watched == Some(index) {
                Mood::Watched
            } else if self.birds.iter().any(|other| self.birds[index].hides(other)) {
                Mood::Crowded
            } else {
                Mood::Calm
            };
            self.birds[index].update(time, mood, random);
        }
    }

    /// The nearest bird with a pixel at the point. Birds are small, so a near miss counts as well.
    pub(crate) fn bird_at(&self, point: Vec2, art: &Art) -> Option<usize> {
        let nearest = |hits: fn(&Sprite, Vec2) -> bool| {
            let birds = self.birds.iter().enumerate();
            let hit = birds.filter(|(_, bird)| hits(&bird.sprite(art, bird.feet.get()), point));
            hit.max_by(|(_, a), (_, b)| a.depth().total_cmp(&b.depth())).map(|(index, _)| index)
        };
        nearest(Sprite::is_opaque_at).or_else(|| nearest(Sprite::contains))
    }

    pub(crate) fn draw(&self, art: &Art, canvas: &mut Canvas) {
        canvas.background(&art.terrain);
        for (cloud, start, y, speed) in CLOUDS {
            // Clouds form to the right of the oak, so that none passes in front of it.
            let x = (start + canvas.smooth(&self.drift) * speed) % 380.0;
            canvas.sprite(&art.sheet[cloud], (100.0 + x, y)).opacity((x / 40.0).min(0.9));
        }
        canvas.y_sorted(|canvas| self.birds.iter().for_each(|bird| bird.draw(art, canvas)));
    }
}
