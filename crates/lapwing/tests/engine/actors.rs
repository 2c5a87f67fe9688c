//! Bodies, their controllers, and the ways that they find.

mod animation;
mod bodies;
mod example;
mod grid_step;
mod paths;
mod platformer;
mod random;
mod shapes;
mod spawning;

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{LoadError, Memory};

use crate::story_probe::png;

const PLAYER: BodyId = BodyId::PLAYER;
const ORTHOGONAL: &str = r#"orientation="orthogonal""#;
const ORIENTATIONS: [&str; 7] = [
    ORTHOGONAL,
    r#"orientation="isometric""#,
    r#"orientation="staggered" staggeraxis="y" staggerindex="odd""#,
    r#"orientation="staggered" staggeraxis="x" staggerindex="even""#,
    r#"orientation="hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd""#,
    r#"orientation="hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="even""#,
    r#"orientation="oblique" skewx="4" skewy="0""#,
];

/// Each tile's letter, and its property or its polygon. `\` is `/` flipped.
const TILES: [(char, &str); 10] = [
    ('#', "solid"),
    ('-', "one_way"),
    ('H', "ladder"),
    ('/', "0,16 16,0 16,16"),
    ('a', "0,16 16,8 16,16"),
    ('b', "0,16 0,8 16,0 16,16"),
    ('s', "8,16 16,0 16,16"),
    ('_', "0,14.5 16,14.5 16,16 0,16"),
    ('v', "1,2 8,9 15,1 13,15 3,14"),
    // A whole cell that is not a plain wall, having five corners.
    ('X', "0,0 8,0 16,0 16,16 0,16"),
];

/// A map with cells of 16 pixels, and a tile layer named `ground`.
fn tmx(orientation: &str, rows: &[impl AsRef<str>], objects: &str) -> String {
    let tile = |(id, (_, what)): (usize, &(char, &str))| match what.contains(',') {
        true => format!(
            r#"<tile id="{id}"><objectgroup><object id="1" x="0" y="0"><polygon points="{what}"/></object></objectgroup></tile>"#
        ),
        false => format!(
            r#"<tile id="{id}"><properties><property name="{what}" type="bool" value="true"/></properties></tile>"#
        ),
    };
    let gid = |letter| match letter {
        '\\' => 4 | Tile::FLIP_X,
        _ => TILES.iter().position(|tile| tile.0 == letter).map_or(0, |place| place as u32 + 1),
    };
    let cells: Vec<_> =
        rows.iter().flat_map(|row| row.as_ref().chars()).map(|letter| gid(letter).to_string()).collect();
    let (size, tiles) = (
        format!(r#"width="{}" height="{}""#, rows[0].as_ref().len(), rows.len()),
        TILES.iter().enumerate().map(tile).collect::<String>(),
    );
    format!(
        r#"<map {orientation} {size} tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="10" columns="10">
        <image source="t.png" width="160" height="16"/>{tiles}</tileset>
        <layer id="1" name="ground" {size}><data encoding="csv">{}</data></layer>
        <objectgroup id="2" name="things">{objects}</objectgroup></map>"#,
        cells.join(",")
    )
}

struct Idle;

impl Frame<()> for Idle {
    fn draw(&self, (): &(), _: &mut Canvas) {}
}

/// A game with nothing in it but this file and an image.
fn game_with(path: &str, text: &str) -> Harness<()> {
    let files = Memory::default().with("t.png", png(160, 16)).with(path, text.as_bytes().to_vec());
    Harness::new(Game::new("org.lapwing.test", ()).assets(files).frame("idle", |(), _| Idle))
}

fn load<T: Asset>(game: &mut Harness<()>, path: &str) -> Result<T, LoadError> {
    let pending = game.cx().assets.load::<T>(path);
    game.tick(2).cx().assets.get(&pending).unwrap().cloned().map_err(Clone::clone)
}

/// A world that a test steps, with the player at the `P`.
struct Stage {
    game: Harness<()>,
    world: World,
}

impl Stage {
    fn new(rows: &[&str]) -> Self {
        Self::with(ORTHOGONAL, rows, "")
    }

    fn with(orientation: &str, rows: &[impl AsRef<str>], objects: &str) -> Self {
        let mut game = game_with("map.tmx", &tmx(orientation, rows, objects));
        let mut stage = Self { world: load(&mut game, "map.tmx").unwrap(), game };
        stage.world.fade_seconds = 0.0;
        if let Some(cell) =
            (0..).zip(rows).find_map(|(y, row)| Some(ivec2(row.as_ref().find('P')? as i32, y)))
        {
            stage.world.teleport(stage.world.map().grid().center(cell));
        }
        assert_eq!(stage.run(1), [WorldEvent::Entered]);
        stage
    }

    fn run(&mut self, ticks: u32) -> Vec<WorldEvent> {
        (0..ticks).flat_map(|_| self.world.update(self.game.tick(1).cx())).collect()
    }

    /// Holds keys for some ticks, and lets them go.
    fn hold(&mut self, keys: &[Key], ticks: u32) -> Vec<WorldEvent> {
        keys.iter().for_each(|&key| _ = self.game.press(key));
        let events = self.run(ticks);
        keys.iter().for_each(|&key| _ = self.game.release(key));
        events
    }

    fn at(&self) -> Vec2 {
        self.world.player().position()
    }
}

#[track_caller]
fn assert_near(actual: Vec2, expected: impl Into<Vec2>) {
    let expected = expected.into();
    assert!(actual.abs_diff_eq(expected, 0.01), "{actual} is not {expected}");
}
