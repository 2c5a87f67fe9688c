//! From the levels' arrays to a world.

use std::array::from_fn;

use lapwing::prelude::*;
use lapwing::{Result, WorldMemory};

use crate::Mission;
use crate::art::Art;
use crate::levels::*;

// Codes that only change the look, and follow from those in the levels.
const WORN_FLOOR: u32 = 6;
const GRATE: u32 = 7;
const WALL_TOP: u32 = 8;
const WINDOW: u32 = 9;
const CONSOLE: u32 = 10;
const SHADOW: u32 = 11;
const ENTRY: u32 = 12;
const HATCH: u32 = 13;
pub const OPEN_HATCH: u32 = 14;

/// Builds the decks as they are before play, and hands them to `playing`.
pub struct BuildMap(pub Art);

impl Frame<Mission> for BuildMap {
    fn starting(&mut self, cx: &mut Context<Mission>) {
        // Worlds remember pushed boxes and collected bombs, and this one must not.
        *cx.slots.get_mut() = WorldMemory::default();
        match world(cx.state.level, &self.0.sprites) {
            Ok(world) => _ = cx.story.next().with(world),
            Err(error) => cx.story.fail(error),
        }
    }
}

/// The decks from this one on.
fn world(first: usize, sprites: &SpriteSheet) -> Result<World> {
    let mut world = World::new(deck(first, sprites)?);
    for later in first + 1..LEVELS.len() {
        world.add_map(deck(later, sprites)?);
    }
    Ok(world)
}

fn deck(place: usize, sprites: &SpriteSheet) -> Result<TileMap> {
    let level = &LEVELS[place];
    // Nobody goes through the last hatch, since reaching it wins the game.
    let next = LEVELS.get(place + 1).unwrap_or(level);
    let under_wall = |x: usize, y: usize| y > 0 && level.map[y - 1][x] == WALL;
    let shadows = |x, y: usize| matches!(level.map[y][x], FLOOR | BOX) && under_wall(x, y);
    ArrayMap::new(level.name, sprites)
        .tile(FLOOR, 0)
        .wall(BOX, 3)
        .wall(WALL, 5)
        .player(ALIEN, 8)
        .object(BOMB, 24, "bomb")
        .animate(BOMB, 24..28, 10.0)
        .tile(WORN_FLOOR, 1)
        .tile(GRATE, 2)
        .wall(WALL_TOP, 4)
        .wall(WINDOW, 40)
        .wall(CONSOLE, 41)
        .tile(SHADOW, 43)
        .tile(ENTRY, 42)
        .tile(HATCH, 6)
        .tile(OPEN_HATCH, 7)
        .tiles("ground", codes(|x, y| ground(level, x, y)))
        .tiles("shadows", codes(|x, y| if shadows(x, y) { SHADOW } else { EMPTY }))
        .tiles("actors", codes(|x, y| if level.map[y][x] == BOX { BOX } else { EMPTY }))
        .objects("objects", level.objects)
        .door(level.exit, next.name, "start")
        .build()
}

fn codes(code: impl Fn(usize, usize) -> u32) -> Codes {
    from_fn(|y| from_fn(|x| code(x, y)))
}

/// What a cell looks like without its box.
fn ground(level: &Level, x: usize, y: usize) -> u32 {
    let below = level.map.get(y + 1).map_or(EMPTY, |row| row[x]);
    let scatter = (x * 5 + y * y * 3 + x * y) % 11;
    match level.map[y][x] {
        EMPTY => EMPTY,
        WALL if below == WALL => WALL_TOP,
        WALL if scatter == 4 => WINDOW,
        WALL if scatter == 2 && below != EMPTY => CONSOLE,
        WALL => WALL,
        _ if level.exit == ivec2(x as i32, y as i32) => HATCH,
        _ if level.objects[y][x] == ALIEN => ENTRY,
        _ if scatter == 1 => WORN_FLOOR,
        _ if scatter == 7 => GRATE,
        _ => FLOOR,
    }
}
