//! Crowds of bodies, thrown about at random.

use super::*;

const SIDE: usize = 14;

fn rows(random: &mut Random, letters: &str) -> Vec<String> {
    let letters: Vec<_> = letters.chars().collect();
    let mut letter = || if random.chance(0.25) { *random.pick(&letters).unwrap() } else { '.' };
    (0..SIDE).map(|_| (0..SIDE).map(|_| letter()).collect()).collect()
}

/// Adds bodies of every kind, each somewhere free.
fn populate(world: &mut World, random: &mut Random, count: usize) -> Vec<BodyId> {
    let mut ids = Vec::new();
    world.player_mut().layers = Layers::NONE;
    while ids.len() < count {
        let (map, size) = (world.map(), random.point_in(Rect::new(0.5, 0.5, 14.0, 14.0)));
        let cell = ivec2(random.int(0..SIDE as i32), random.int(0..SIDE as i32));
        let body =
            Body::new(map.grid().center(cell) + random.point_in(Rect::new(-3.0, -3.0, 6.0, 6.0)), size);
        if map.is_solid(body.bounds().grown(0.01)) || !world.bodies_in(body.bounds(), Layers::ALL).is_empty()
        {
            continue;
        }
        let speed = 10f32.powf(random.between(1.0..4.0));
        let controller = [
            Controller::Game,
            Controller::Game,
            Controller::TopDown { speed },
            Controller::GridStep { speed },
            Platformer { speed, acceleration: speed * 20.0, ..Platformer::default() }.into(),
            Platformer::default().into(),
        ][ids.len() % 6];
        ids.push(
            world.add_body(if ids.len() % 4 == 0 { body } else { body.solid() }.controlled_by(controller)),
        );
    }
    ids
}

fn stir(world: &mut World, ids: &[BodyId], random: &mut Random) {
    let bounds = world.map().bounds();
    for &id in ids {
        let (body, speed) = (&mut world[id], 10f32.powf(random.between(0.0..7.0)));
        let straight = vec2(random.int(-1..2) as f32, random.int(-1..2) as f32);
        let direction =
            if random.chance(0.5) { straight } else { Vec2::from_angle(random.between(0.0..7.0)) };
        body.pad.get_or_insert_default();
        match random.int(0..100) {
            0..10 => body.velocity = direction * speed,
            10..20 => body.pad = Some(Pad { direction, jump: random.chance(0.4) }),
            20 => body.velocity = direction * *random.pick(&[f32::NAN, f32::INFINITY, f32::MAX]).unwrap(),
            21 => body.knock(direction * speed, 0.1),
            22 if random.chance(0.1) => body.walk_to(random.point_in(bounds), speed),
            23..30 => body.halt(),
            _ => {}
        }
    }
}

#[test]
fn no_body_ever_ends_a_step_inside_a_wall_or_a_body_that_blocks_it() {
    let objects = r#"<object id="1" class="collision" x="60" y="60" rotation="17"><polygon points="0,0 50,3 20,10 45,40 -5,30"/></object>
        <object id="2" class="collision" x="130" y="120" width="40" height="23"><ellipse/></object>
        <object id="3" class="collision" x="20" y="150"><polyline points="0,0 60,5 0,12"/></object>"#;
    let rounds = std::env::var("LAPWING_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (seed, orientation) in (0..).zip(ORIENTATIONS.repeat(rounds)) {
        let mut random = Random::new(seed);
        let mut stage = Stage::with(orientation, &rows(&mut random, "####/\\absv_-H"), objects);
        let ids = populate(&mut stage.world, &mut random, 24);
        let solid: Vec<_> = ids.iter().filter(|&&id| stage.world[id].layers.meets(Layers::SOLID)).collect();
        let mut travelled = 0.0;
        for tick in 0..100 {
            stir(&mut stage.world, &ids, &mut random);
            let before: Vec<_> = ids.iter().map(|&id| stage.world[id].position()).collect();
            stage.run(1);
            for (&id, before) in ids.iter().zip(before) {
                let (world, body) = (&stage.world, &stage.world[id]);
                let (area, place) =
                    (body.bounds().grown(-0.001), format!("seed {seed}, tick {tick}, from {before}"));
                assert!(!world.map().is_solid(area.intersection(world.map().bounds())), "{place}: {body:?}");
                assert!(world.map().bounds().contains(body.position()), "{place}: {body:?}");
                let overlaps = |other: &&&BodyId| {
                    ***other != id && world[***other].bounds().overlaps(area.grown(-0.003))
                };
                assert!(
                    !solid.contains(&&id) || !solid.iter().any(|other| overlaps(&other)),
                    "{place}: {body:?}"
                );
                travelled += before.distance(body.position());
            }
        }
        assert!(travelled > 2000.0, "seed {seed}: the bodies moved only {travelled} pixels");
    }
}

#[test]
fn plain_walls_stop_bodies_just_where_polygons_of_the_same_shape_do() {
    let [plain, general] = ["#", "X"].map(|wall| {
        let mut random = Random::new(9);
        let mut stage = Stage::with(ORTHOGONAL, &rows(&mut random, wall), "");
        let ids = populate(&mut stage.world, &mut random, 24);
        let step = |_| {
            stir(&mut stage.world, &ids, &mut random);
            stage.run(1);
            ids.iter().map(|&id| (stage.world[id].position(), stage.world[id].contacts())).collect::<Vec<_>>()
        };
        (0..100).flat_map(step).collect::<Vec<_>>()
    });
    assert_eq!(plain.iter().zip(&general).find(|(plain, general)| plain != general), None);
}
