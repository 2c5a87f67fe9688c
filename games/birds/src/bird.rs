use lapwing::prelude::*;

use crate::art::Art;

/// The open grass.
const GROUND: Rect = Rect::new(32.0, 172.0, 416.0, 72.0);
/// The line on which the oak, the bushes and the fence stand.
const BANK: f32 = 162.0;

/// What a bird is doing. Each has an animation of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doing {
    /// Looking about.
    Idle,
    /// Feeding.
    Peck,
    /// One hop.
    Hop,
    /// On its way to a perch, or to other grass.
    Fly,
    /// Answering the player.
    Sing,
}

/// What sways a bird's next choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    /// It keeps still, so that it is easy to click.
    Watched,
    /// It flies off, so that it hides no other.
    Crowded,
}

/// One bird. It does one thing at a time, which takes it from one place to another.
#[derive(Serialize, Deserialize)]
pub struct Bird {
    /// Its species.
    pub name: String,
    /// Where its feet are on the screen.
    pub feet: Smooth,
    /// What it is doing.
    pub doing: Doing,
    /// Whether the player has heard its song.
    pub was_heard: bool,
    /// The ground below it.
    shadow: Smooth,
    perch: Option<Vec2>,
    faces_left: bool,
    from: Vec2,
    to: Vec2,
    /// Seconds since it began what it is doing, and how long that takes.
    clock: f32,
    seconds: f32,
}

impl Bird {
    pub(crate) fn new(name: &str, spot: Vec2, perch: Option<Vec2>, random: &mut Random) -> Self {
        Self {
            name: name.to_owned(),
            feet: Smooth::new(spot),
            doing: Doing::Idle,
            was_heard: false,
            shadow: Smooth::new(spot),
            perch,
            faces_left: random.chance(0.5),
            from: spot,
            to: spot,
            clock: 0.0,
            seconds: random.between(0.3..2.0),
        }
    }

    pub(crate) fn update(&mut self, time: Time, mood: Mood, random: &mut Random) {
        self.clock += time.dt;
        if self.clock >= self.seconds {
            self.decide(mood, random);
        }
        let share = self.clock / self.seconds;
        let headroom = self.from.y.min(self.to.y) * 0.6;
        let (along, leap) = match self.doing {
            // A flight gathers speed, and slows to land. The longer it is, the higher it goes.
            Doing::Fly => (share * share * (3.0 - 2.0 * share), headroom.min(self.seconds * 28.0)),
            Doing::Hop => (share, 4.0),
            _ => (0.0, 0.0),
        };
        let below = |spot: Vec2| spot.with_y(spot.y.max(BANK));
        let lift = leap * 4.0 * share * (1.0 - share);
        self.feet.set(self.from.lerp(self.to, along) - vec2(0.0, lift), time.tick);
        self.shadow.set(below(self.from).lerp(below(self.to), along), time.tick);
    }

    fn decide(&mut self, mood: Mood, random: &mut Random) {
        let (here, is_perched) = (self.to, self.perch == Some(self.to));
        let hops_on = self.doing == Doing::Hop && random.chance(0.65);
        if mood == Mood::Watched || (self.doing != Doing::Idle && !hops_on) {
            self.begin(Doing::Idle, here, random.between(0.4..if is_perched { 5.0 } else { 1.8 }));
        } else if mood == Mood::Crowded || (!hops_on && random.chance(if is_perched { 0.6 } else { 0.15 })) {
            // It makes for the far half of the meadow, since no bird flies what it could hop.
            let x = GROUND.min.x + (here.x + random.between(100.0..280.0)) % GROUND.size().x;
            let grass = random.point_in(GROUND).with_x(x);
            let to = self.perch.filter(|_| !is_perched && random.chance(0.4)).unwrap_or(grass);
            self.begin(Doing::Fly, to, 0.8 + here.distance(to) / 110.0);
        } else if is_perched {
            self.faces_left = !self.faces_left;
            self.begin(Doing::Idle, here, random.between(1.0..2.0));
        } else if hops_on || random.chance(0.55) {
            let turns = !hops_on && random.chance(0.3);
            let step = vec2(if self.faces_left != turns { -9.0 } else { 9.0 }, random.between(-3.0..3.0));
            let to = if GROUND.contains(here + step) { here + step } else { here - step };
            self.begin(Doing::Hop, to.clamp(GROUND.min, GROUND.max), 0.3);
        } else {
            self.begin(Doing::Peck, here, 0.75);
        }
    }

    fn begin(&mut self, doing: Doing, to: Vec2, seconds: f32) {
        if to.x != self.to.x {
            self.faces_left = to.x < self.to.x;
        }
        (self.doing, self.from, self.to, self.clock, self.seconds) = (doing, self.to, to, 0.0, seconds);
    }

    /// Answers a click with its song, or its short call if it is flying or singing already.
    pub(crate) fn answer(&mut self, songs: &Album) -> Sound {
        if matches!(self.doing, Doing::Fly | Doing::Sing) {
            return songs[&self.named("call")].clone();
        }
        if self.doing == Doing::Hop {
            self.to = self.shadow.get();
        }
        let song = songs[&self.named("song")].clone();
        self.begin(Doing::Sing, self.to, song.seconds());
        self.was_heard = true;
        song
    }

    /// The name of one of its animations or sounds, such as `blue_tit_hop`.
    fn named(&self, what: &str) -> String {
        format!("{} {what}", self.name).to_lowercase().replace(' ', "_")
    }

    /// Whether it stands just in front of another bird.
    pub(crate) fn hides(&self, other: &Self) -> bool {
        self.to.y > other.to.y && self.to.distance(other.to) < 20.0
    }

    /// How near to the player it is.
    pub(crate) fn depth(&self) -> f32 {
        self.shadow.get().y
    }

    /// The one description of how it looks, for drawing it and for pointing at it.
    pub(crate) fn sprite(&self, art: &Art, feet: Vec2) -> Sprite {
        let image = art.sheet.animation(&self.named(&format!("{:?}", self.doing))).at(self.clock);
        Sprite::new(image, feet).origin((16.0, 31.0)).flip_x(self.faces_left)
    }

    pub(crate) fn draw(&self, art: &Art, canvas: &mut Canvas) {
        let (feet, shadow) = (canvas.smooth(&self.feet), canvas.smooth(&self.shadow));
        canvas.standing_at(shadow.y, |canvas| {
            canvas
                .sprite(&art.sheet["shadow"], shadow)
                .origin((8.0, 3.0))
                .opacity(1.0 - (shadow.y - feet.y) / 160.0);
            self.sprite(art, feet).draw(canvas);
            if self.doing == Doing::Sing {
                let (age, way) = (self.clock % 0.6 / 0.6, if self.faces_left { -1.0 } else { 1.0 });
                let at = feet + vec2(way * (16.0 + 10.0 * age), -14.0 - 8.0 * age);
                canvas.sprite(&art.sheet["note"], at).centered().opacity(3.0 - 3.0 * age);
            }
        });
    }
}
