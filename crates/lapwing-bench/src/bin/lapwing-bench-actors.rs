//! Times a crowd of bodies and paths across a town, with nothing drawn.

use cpu_time::ThreadTime;
use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Pixels, Result};

const CELL: f32 = 16.0;
const BODIES: usize = 10_000;
const TICKS: usize = 200;
const PATHS: usize = 100;

struct Idle;

impl Frame<()> for Idle {
    fn draw(&self, (): &(), _: &mut Canvas) {}
}

fn main() -> Result {
    println!("{:<62}{:>10}{:>10}", "CPU time, in ms", "median", "worst");
    let map = town(1024)?;
    crowd(&map, "stopped by walls", |body| body);
    crowd(&map, "stopped by walls and by each other", Body::solid);
    crowd(&map, "the same, and sensing each other", |body| body.solid().sensing(Layers::ACTORS));
    paths()
}

/// Blocks of 16 cells with streets between, each with a house of its own size, and trees on 6% of the rest.
fn town(side: i32) -> Result<TileMap> {
    let mut random = Random::new(1);
    let mut rows = vec![vec![0; side as usize]; side as usize];
    for block in IRect::new(0, 0, side / 16, side / 16).points() {
        let house = IRect::new(random.int(0..4), random.int(0..4), random.int(5..12), random.int(5..12));
        for within in IRect::new(0, 0, 16, 16).points() {
            let cell = block * 16 + within;
            rows[cell.y as usize][cell.x as usize] =
                1 + u32::from(house.contains(within) || random.chance(0.06));
        }
    }
    let sheet = SpriteSheet::grid(&Image::new(Pixels::filled((16, 16), Color::WHITE)), (16, 16));
    ArrayMap::new("town", &sheet).tile(1, 0).wall(2, 0).tiles("ground", rows).build()
}

fn free_place(map: &TileMap, area: Rect, random: &mut Random) -> Vec2 {
    loop {
        let place = random.point_in(area);
        if !map.is_solid(Rect::centered(place, map.body_size())) {
            return place;
        }
    }
}

fn crowd(map: &TileMap, name: &str, make: impl Fn(Body) -> Body) {
    let mut game = Harness::new(Game::new("org.lapwing.bench", ()).frame("idle", |(), _| Idle));
    let (mut world, mut random) = (World::new(map.clone()), Random::new(2));
    let velocity =
        |random: &mut Random| Vec2::from_angle(random.between(0.0..6.3)) * random.between(40.0..120.0);
    let add = |_| {
        let body = Body::new(free_place(map, map.bounds(), &mut random), map.body_size());
        world.add_body(make(body.moving(velocity(&mut random))))
    };
    let ids: Vec<_> = (0..BODIES).map(add).collect();
    world.update(game.tick(1).cx());
    let step = |_| {
        for &id in &ids {
            if world[id].contacts() != Default::default() {
                world[id].velocity = velocity(&mut random);
            }
        }
        let cx = game.tick(1).cx();
        timed(|| world.update(cx)).1
    };
    print(&format!("10,000 bodies, 1024x1024: {name}"), (0..TICKS).map(step).collect());
}

fn paths() -> Result {
    let (known, mut random) = (town(256)?, Random::new(3));
    let (mut warm, mut cold, mut detour) = (Vec::new(), Vec::new(), 0.0);
    for round in 0..PATHS {
        // From one corner's block to the opposite one's, along each diagonal in turn.
        let corner =
            |x: usize, y: usize| Rect::at(vec2(x as f32, y as f32) * 240.0 * CELL, Vec2::splat(16.0 * CELL));
        let [from, to] = [corner(round % 2, 0), corner(1 - round % 2, 1)]
            .map(|area| free_place(&known, area, &mut random));
        let fresh = town(256)?;
        let search = || timed(|| fresh.find_path(from, to, fresh.body_size()));
        let ((path, first), (_, second)) = (search(), search());
        let path =
            path.ok_or_else(|| lapwing::Error::Other(format!("there is no way from {from} to {to}")))?;
        let legs = [from].into_iter().chain(path.clone()).zip(path);
        detour += legs.map(|(a, b)| a.distance(b)).sum::<f32>() / from.distance(to) / PATHS as f32;
        cold.push(first);
        warm.push(second);
    }
    print("Path across a 256x256 town", warm);
    print("The same, as the first search on a new map", cold);
    println!("The paths are {:.1}% longer than a straight line.", (detour - 1.0) * 100.0);
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64() * 1e3)
}

fn print(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    println!("{name:<62}{:>10.3}{:>10.3}", times[times.len() / 2], times[times.len() - 1]);
}
