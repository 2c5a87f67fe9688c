//! Small maps written as text, and a game that walks them.

use std::cell::{RefCell, RefMut};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use lapwing::platform::encode_png;
use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Memory, Pixels};

pub const FLOOR: Color = Color::hex(0x00a000);
pub const WALL: Color = Color::hex(0x808080);
pub const POST: Color = Color::hex(0xa05000);

/// Tile 1 is floor, 2 a wall, 3 solid in its top left quarter, 4 a slope that rises to the right, and 5
/// shows 1 and 2 in turn.
pub const TILESET: &str = r#"<tileset name="tiles" tilewidth="16" tileheight="16">
 <image source="tiles.png" width="80" height="16"/>
 <tile id="1"><properties><property name="Collides" value="true"/></properties></tile>
 <tile id="2"><objectgroup><object id="1" width="8" height="8"/></objectgroup></tile>
 <tile id="3"><objectgroup><object id="1"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="4"><animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
</tileset>"#;

pub fn png(size: (u32, u32), color: impl FnMut(u32, u32) -> Color) -> Vec<u8> {
    encode_png(&Pixels::from_fn(size, color)).unwrap()
}

/// The tileset and its image.
pub fn files() -> Memory {
    let image = png((80, 16), |x, _| [FLOOR, WALL, POST, POST, POST][x as usize / 16]);
    Memory::default().with("tiles.tsx", TILESET).with("tiles.png", image)
}

pub fn with_maps(maps: &[(&str, String)]) -> Memory {
    maps.iter().fold(files(), |files, (path, text)| files.with(path, text.as_str()))
}

/// A tile layer. `.` is floor, `#` a wall, `q` the quarter (`x`, `y` and `d` flip it), `/` the slope, and
/// `~` the animated tile.
pub fn layer(id: u32, name: &str, rows: &[&str]) -> String {
    let gid = |cell| match cell {
        '.' => 1,
        '#' => 2,
        'q' => 3,
        'x' => 3 | Tile::FLIP_X,
        'y' => 3 | Tile::FLIP_Y,
        'd' => 3 | Tile::FLIP_DIAGONAL | Tile::FLIP_X,
        '/' => 4,
        '~' => 5,
        _ => 0,
    };
    let cells: Vec<_> = rows.concat().chars().map(|cell| gid(cell).to_string()).collect();
    let (width, height) = (rows[0].len(), rows.len());
    format!(
        r#"<layer id="{id}" name="{name}" width="{width}" height="{height}"><data encoding="csv">{}</data></layer>"#,
        cells.join(",")
    )
}

/// A map of 16-pixel cells, with more layers after `ground`.
pub fn layered(rows: &[&str], more: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16"><tileset firstgid="1" source="tiles.tsx"/>{}{more}</map>"#,
        rows[0].len(),
        rows.len(),
        layer(1, "ground", rows)
    )
}

pub fn map(rows: &[&str], objects: &[String]) -> String {
    layered(rows, &format!(r#"<objectgroup id="9" name="things">{}</objectgroup>"#, objects.concat()))
}

/// Ten cells by three, all floor.
pub fn room(objects: &[String]) -> String {
    map(&[".........."; 3], objects)
}

/// An object that fills a cell. The properties are written as `name=value name=value`.
pub fn thing(id: u32, class: &str, (x, y): (i32, i32), properties: &str) -> String {
    let pairs = properties.split_whitespace().filter_map(|pair| pair.split_once('='));
    let properties: String =
        pairs.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
    format!(
        r#"<object id="{id}" class="{class}" x="{}" y="{}" width="16" height="16"><properties>{properties}</properties></object>"#,
        x * 16,
        y * 16
    )
}

pub fn door(id: u32, cell: (i32, i32), properties: &str) -> String {
    thing(id, "door", cell, properties)
}

/// A named point in the middle of a cell.
pub fn spawn(id: u32, name: &str, (x, y): (i32, i32)) -> String {
    format!(r#"<object id="{id}" name="{name}" x="{}" y="{}"><point/></object>"#, x * 16 + 8, y * 16 + 8)
}

type Hook = Box<dyn FnMut(&mut World, &WorldEvent)>;

#[derive(Default)]
struct Shared {
    world: Option<World>,
    events: Vec<String>,
    hook: Option<Hook>,
}

struct Play(Rc<RefCell<Shared>>);

impl Frame for Play {
    fn update(&mut self, cx: &mut Context) {
        let Shared { world: Some(world), events, hook } = &mut *self.0.borrow_mut() else { return };
        for event in world.update(cx) {
            events.push(match &event {
                WorldEvent::Entered => format!("entered {}", world.map().path()),
                WorldEvent::Touched(object) => format!("touched {}", object.id()),
                WorldEvent::Left(object) => format!("left {}", object.id()),
                WorldEvent::Door(door) => format!("door {}", door.id),
                WorldEvent::TripFailed(error) => format!("failed {error}"),
                other => format!("{other:?}"),
            });
            hook.iter_mut().for_each(|hook| hook(world, &event));
        }
    }

    fn draw(&self, (): &(), canvas: &mut Canvas) {
        self.0.borrow().world.iter().for_each(|world| canvas.world(world));
    }
}

/// A game of one world on a screen of 160 by 96, whose player walks one pixel a tick.
pub struct Walk(Harness<()>, Rc<RefCell<Shared>>);

impl Walk {
    pub fn new(files: Memory, first: &'static str) -> Self {
        let shared = Rc::new(RefCell::new(Shared::default()));
        let theirs = shared.clone();
        let game = Game::new("test.walk", ()).screen(160, 96, ScaleMode::Fit).assets(files);
        let game = game.frame_with(
            "play",
            move |_| file::<World>(first),
            move |mut world, _| {
                world.player_mut().controller = Controller::TopDown { speed: 60.0 };
                theirs.borrow_mut().world = Some(world);
                Play(theirs.clone())
            },
        );
        Self(Harness::new(game), shared)
    }

    /// Starts on `a.tmx`.
    pub fn through(maps: &[(&str, String)]) -> Self {
        Self::new(with_maps(maps), "a.tmx")
    }

    pub fn on(map: String) -> Self {
        Self::through(&[("a.tmx", map)])
    }

    pub fn world(&self) -> RefMut<'_, World> {
        RefMut::map(self.1.borrow_mut(), |shared| shared.world.as_mut().unwrap())
    }

    pub fn speed(&mut self, speed: f32) -> &mut Self {
        self.world().player_mut().controller = Controller::TopDown { speed };
        self
    }

    pub fn go(&mut self, steps: &str) -> &mut Self {
        self.0.play(steps);
        self
    }

    pub fn at(&self) -> (f32, f32) {
        ((self.world().player().position() * 1e3).round() / 1e3).into()
    }

    pub fn map(&self) -> String {
        self.world().map().path().to_owned()
    }

    /// What has happened since the last call.
    pub fn events(&self) -> Vec<String> {
        std::mem::take(&mut self.1.borrow_mut().events)
    }

    pub fn on_event(&self, hook: impl FnMut(&mut World, &WorldEvent) + 'static) {
        self.1.borrow_mut().hook = Some(Box::new(hook));
    }

    /// The colour on screen at a point of the map.
    pub fn color_at(&mut self, x: f32, y: f32) -> Color {
        let on_screen = self.world().camera.to_screen((x, y), vec2(160.0, 96.0));
        self.picture().get(on_screen.x as u32, on_screen.y as u32)
    }
}

impl Deref for Walk {
    type Target = Harness<()>;

    fn deref(&self) -> &Harness<()> {
        &self.0
    }
}

impl DerefMut for Walk {
    fn deref_mut(&mut self) -> &mut Harness<()> {
        &mut self.0
    }
}
