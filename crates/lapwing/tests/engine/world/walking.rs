//! The default box is 10 by 8, so it stops 5 from a wall at its side and 4 from one above or below.

use lapwing::prelude::*;

use super::kit::*;

fn start(cell: (i32, i32)) -> String {
    spawn(90, "start", cell)
}

#[test]
fn the_player_walks_at_full_speed_at_once_and_no_faster_on_a_diagonal() {
    let mut walk = Walk::on(map(&[".........."; 6], &[start((1, 1))]));
    assert_eq!(walk.go("right:1").at(), (25.0, 24.0));
    assert_eq!(walk.go("down:10").at(), (25.0, 34.0));
    assert_eq!(walk.go("right+down:10").at(), (32.071, 41.071));
    assert_eq!(walk.go("left:3").report()["world"]["facing"], "left");
}

#[test]
fn the_start_is_a_marked_object_or_else_the_free_cell_nearest_the_centre() {
    for mark in [spawn(1, "Spawn Point", (2, 1)), spawn(1, "PLAYER", (2, 1)), thing(1, "Start", (2, 1), "")] {
        assert_eq!(Walk::on(room(&[mark])).at(), (40.0, 24.0));
    }
    assert_eq!(Walk::on(map(&["....#", ".####", "####.", "#####", "##..#"], &[])).at(), (40.0, 8.0));
}

#[test]
fn every_kind_of_wall_stops_the_player() {
    let open = ["......"];
    let beside =
        |layers: String| layered(&open, &format!("<objectgroup>{}</objectgroup>{layers}", start((0, 0))));
    let on_layer = format!(r#"<objectgroup name="COLLISION">{}</objectgroup>"#, thing(1, "", (3, 0), ""));
    let line = r#"<object id="1" class="collision" x="48" y="-9"><polyline points="0,0 0,40"/></object>"#;
    for (kind, text) in [
        ("tile", map(&["...#.."], &[start((0, 0))])),
        ("tile's shape", map(&["...q.."], &[start((0, 0))])),
        ("layer", beside(layer(2, "Collision", &["   .  "]))),
        ("hidden layer", beside(layer(2, "walls", &["   #  "]).replace("<layer", r#"<layer visible="0""#))),
        ("moved layer", beside(layer(2, "walls", &["  #   "]).replace("<layer", r#"<layer offsetx="16""#))),
        ("object", map(&open, &[start((0, 0)), thing(1, "collision", (3, 0), "")])),
        ("object layer", beside(on_layer)),
        ("line", map(&open, &[start((0, 0)), line.into()])),
        ("edge", map(&["..."], &[start((0, 0))])),
    ] {
        assert_eq!(Walk::on(text.clone()).go("right:100").at(), (43.0, 8.0), "{kind}");
        assert_eq!(Walk::on(text).speed(1e30).go("right:1").at(), (43.0, 8.0), "{kind}, at any speed");
    }
}

#[test]
fn the_join_between_two_walls_never_catches() {
    for speed in [7.0, 60.0, 61.3, 480.0, 960.0, 5000.0] {
        let mut walk = Walk::on(map(&["##########", "..........", "##########"], &[start((0, 1))]));
        walk.go("up:10").speed(speed);
        let mut last = walk.at().0;
        while last < 155.0 {
            let expected = (last + speed / 60.0 * 0.5f32.sqrt()).min(155.0);
            last = walk.go("right+up:1").at().0;
            assert!(
                (last - expected).abs() < 0.01,
                "at {speed} px/s the player reached {last}, not {expected}"
            );
        }
        assert_eq!(walk.at(), (155.0, 20.0));
    }
}

#[test]
fn the_player_slides_up_a_slope_of_several_tiles() {
    let mut walk = Walk::on(map(&["......", "..../#", ".../##", "../###"], &[start((0, 3))]));
    assert_eq!(walk.go("right:200").at(), (91.0, 12.0));
}

#[test]
fn a_tiles_shape_is_flipped_with_its_picture() {
    for (tile, solid) in [("q", (4.0, 4.0)), ("x", (12.0, 4.0)), ("y", (4.0, 12.0)), ("d", (12.0, 4.0))] {
        let walk = Walk::on(map(&[tile], &[]));
        for quarter in [(4.0, 4.0), (12.0, 4.0), (4.0, 12.0), (12.0, 12.0)] {
            let is_solid = walk.world().map().is_solid(Rect::centered(quarter, (6.0, 6.0)));
            assert_eq!(is_solid, quarter == solid, "{tile} at {quarter:?}");
        }
    }
}

#[test]
fn a_tile_objects_shape_is_scaled_and_turned_with_it() {
    // Doubled, it stands from 32,16 to 64,48 with its top left quarter solid. A quarter turn about its
    // bottom left corner takes that to 48,48..64,64.
    let object = r#"<object id="1" gid="3" x="32" y="48" width="32" height="32" rotation="90"/>"#;
    let walk = Walk::on(map(&["......"; 6], &[object.into()]));
    let solid: Vec<_> = IRect::new(0, 0, 6, 6)
        .points()
        .filter(|cell| walk.world().map().is_solid(Rect::at(cell.as_vec2() * 16.0, (16.0, 16.0))))
        .collect();
    assert_eq!(solid, [ivec2(3, 3)]);
}

#[test]
fn walls_and_edges_hold_in_every_orientation() {
    for shape in [
        r#"orientation="isometric""#,
        r#"orientation="staggered" staggeraxis="x" staggerindex="even""#,
        r#"orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="8""#,
        r#"orientation="oblique" skewx="5" skewy="-3""#,
    ] {
        let rows = [".......", "..#....", "....#..", ".......", ".#...#.", "...#...", "......."];
        let mut walk = Walk::on(map(&rows, &[]).replace(r#"orientation="orthogonal""#, shape));
        let (mut random, mut cells) = (lapwing::Random::new(7), Vec::new());
        for _ in 0..300 {
            let keys = random.pick(&[
                "left",
                "right",
                "up",
                "down",
                "left+up",
                "right+down",
                "right+up",
                "left+down",
            ]);
            walk.speed(random.between(30.0..900.0)).go(&format!("{}:3", keys.unwrap()));
            let world = walk.world();
            let cell = world.map().grid().cell_at(world.player().position());
            assert_eq!(world.map().tile("ground", cell), Tile(1), "{shape}: the player is in cell {cell}");
            assert!(!world.map().is_solid(world.player().bounds().grown(-0.01)), "{shape}");
            cells.extend((!cells.contains(&cell)).then_some(cell));
        }
        assert!(cells.len() > 15, "{shape}: the player is stuck in {cells:?}");
    }
}

#[test]
fn a_player_who_is_put_partly_in_a_wall_gets_out_but_not_through() {
    let mut walk = Walk::on(map(&["..#.."], &[start((0, 0))]));
    walk.world().teleport((31.0, 8.0));
    assert_eq!(walk.go("right:30").at(), (31.0, 8.0));
    assert_eq!(walk.go("left:10").at(), (21.0, 8.0));
}

#[test]
fn objects_are_touched_and_left_in_order_at_any_speed() {
    let coins = [start((0, 1)), thing(2, "coin", (6, 1), ""), thing(1, "coin", (3, 1), "")];
    let mut walk = Walk::on(room(&coins));
    walk.go("wait:1").events();
    let events = walk.speed(1e6).go("right:1").events();
    assert_eq!(events, ["touched 1", "touched 2", "left 90", "left 1", "left 2"]);
}

#[test]
fn a_changed_tile_is_solid_and_drawn_at_once() {
    let mut walk = Walk::on(room(&[start((0, 1))]));
    walk.world().set_tile("Ground", (4, 1), Tile(2));
    assert_eq!(walk.go("right:100").at(), (59.0, 24.0));
    assert_eq!(walk.color_at(72.0, 24.0), WALL);
    walk.world().set_tile("ground", (4, 1), Tile(1));
    assert_eq!(walk.go("right:100").at(), (155.0, 24.0));
}

#[test]
fn wild_numbers_move_nobody_out_of_the_map() {
    let mut walk = Walk::on(room(&[start((4, 1))]));
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1e38, 1e38, 0.0] {
        walk.speed(wild).go("right+down:2");
        walk.world().teleport((wild * f32::INFINITY, 8.0));
        walk.picture();
        assert!(Rect::new(0.0, 0.0, 160.0, 48.0).contains(walk.at()), "{wild}");
    }
}
