//! A player who knows the maps, and has nothing but the keys.

use adventure::Progress;
use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Slot, WorldMemory};

pub struct Player {
    pub game: Harness<Progress>,
}

impl Player {
    pub fn new() -> Self {
        let mut game = Harness::new(adventure::game());
        game.play("enter");
        Self { game }
    }

    pub fn flag(&self, name: &str) -> i32 {
        self.game.state().flags.get(name)
    }

    pub fn sees(&mut self, words: &str) -> bool {
        self.game.texts().iter().any(|text| text.contains(words))
    }

    /// The map that the hero is on, and the place on it.
    pub fn place(&mut self) -> (String, Vec2) {
        // The whole report would draw the screen.
        let world = self.game.cx().slots.get_mut::<WorldMemory>().report(0).unwrap();
        let [x, y] = ["x", "y"].map(|axis| world[axis].as_f64().unwrap() as f32);
        (world["map"].as_str().unwrap().to_owned(), vec2(x, y))
    }

    /// The present map, as its file has it.
    fn chart(&mut self) -> TileMap {
        let (path, _) = self.place();
        let pending = self.game.cx().assets.load::<TileMap>(&path);
        self.game.tick(1).cx().assets.get(&pending).unwrap().unwrap().clone()
    }

    /// Walks until the hero is there, or is on another map. Whatever stops them gets Enter: a swing at a
    /// bramble, or the next page.
    pub fn walk_to(&mut self, goal: impl Into<Vec2>) -> &mut Self {
        let (goal, mut chart) = (goal.into(), self.chart());
        let gives_way = chart.objects_of("bramble").chain(chart.objects_of("gate"));
        gives_way.map(|thing| thing.id()).collect::<Vec<_>>().into_iter().for_each(|id| chart.remove(id));
        let (mut way, mut before) = (Vec::new(), (Vec2::NAN, self.game.state().health));
        for _ in 0..1000 {
            let ((map, at), health) = (self.place(), self.game.state().health);
            if map != chart.path() || at.distance(goal) < 3.0 {
                return self;
            }
            if at.distance(before.0) < 0.5 || health < before.1 {
                if health < before.1 {
                    self.hit_back();
                } else {
                    self.game.play("enter wait:17");
                }
                (way, before) = (Vec::new(), (Vec2::NAN, self.game.state().health));
                continue;
            }
            before = (at, health);
            if way.is_empty() {
                way = chart
                    .find_path(at, goal, chart.body_size())
                    .unwrap_or_else(|| panic!("{map}: {at} to {goal}"));
            }
            if way.len() > 1 && at.distance(way[0]) < 2.0 {
                way.remove(0);
            }
            self.step(way[0] - at);
        }
        panic!("never reached {goal} from {:?}: {:?}", self.place(), self.game.texts());
    }

    /// Holds the arrows that point most nearly that way, for a moment.
    fn step(&mut self, way: Vec2) {
        let lean = way / way.abs().max_element();
        let arrows = [("left", -lean.x), ("right", lean.x), ("up", -lean.y), ("down", lean.y)];
        let held: Vec<_> = arrows.into_iter().filter(|(_, share)| *share > 0.4).map(|(key, _)| key).collect();
        self.game.play(&format!("{}:{}", held.join("+"), (way.length() / 3.0).clamp(1.0, 6.0) as u32));
    }

    /// Takes the nearest door to each of these maps in turn.
    pub fn go_to(&mut self, maps: &[&str]) -> &mut Self {
        for map in maps {
            let (chart, (_, at), name) = (self.chart(), self.place(), format!("to_{map}"));
            let doors = chart.doors().filter(|door| door.name == name).map(|door| door.bounds.center());
            self.walk_to(doors.min_by_key(|door| door.distance(at) as u32).expect("no such door"));
            assert_eq!(self.place().0, format!("{map}.tmx"));
        }
        self
    }

    /// Walks over everything of a class on this map.
    pub fn gather(&mut self, class: &str) -> &mut Self {
        for thing in self.chart().objects_of(class) {
            self.walk_to(thing.center());
        }
        self
    }

    /// Walks up to whatever starts this conversation, from the side given, and faces it.
    pub fn approach(&mut self, talk: &str, side: Facing) -> &mut Self {
        let chart = self.chart();
        let target = chart.objects().find(|thing| thing.properties().str("talk") == Some(talk)).unwrap();
        self.walk_to(target.center() + side.vector() * (target.bounds().size() / 2.0 + 18.0));
        self.game.play(&format!("{}:14", side.towards(-side.vector()).name()));
        self
    }

    /// Turns to where a blow came from, and swings a few times. Or, if it was the last, tries again.
    fn hit_back(&mut self) {
        let (_, before) = self.place();
        self.game.play("wait:9");
        let towards = Facing::Up.towards(before - self.place().1).name();
        self.game.play(&format!("{towards}:1 enter wait:16 enter wait:16 enter wait:16"));
        if self.game.frame() == "game_over" {
            self.game.play("wait:70 enter");
        }
    }

    /// Stands and swings until the hero has something.
    pub fn fight_for(&mut self, flag: &str) -> &mut Self {
        for tick in 0..5000 {
            if self.flag(flag) != 0 {
                return self;
            }
            let health = self.game.state().health;
            self.game.play(if tick % 4 == 0 { "enter" } else { "wait:1" });
            if self.game.state().health < health {
                self.hit_back();
            }
        }
        panic!("the fight was not won: {:?}", self.game.texts());
    }

    /// Presses Enter, which takes the first of any choices, until the words are on screen.
    pub fn read_until(&mut self, words: &str) -> &mut Self {
        for _ in 0..200 {
            if self.sees(words) {
                return self;
            }
            self.game.play("enter wait:8");
        }
        panic!("never saw {words:?}, but {:?}", self.game.texts());
    }
}
