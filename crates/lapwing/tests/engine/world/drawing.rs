use lapwing::prelude::*;
use lapwing::{Memory, Pixels};

use super::kit::*;

fn red_hero(walk: &Walk) {
    let image = Image::new(Pixels::filled((10, 20), Color::RED));
    walk.world().player_mut().look = Look::Sheet(SpriteSheet::grid(&image, (10, 20)));
}

#[test]
fn a_collision_layer_is_not_drawn_in_play() {
    let mut walk = Walk::on(layered(&["....."; 3], &layer(2, "collision", &["#    ", "     ", "     "])));
    assert_eq!(walk.color_at(8.0, 8.0), FLOOR);
}

#[test]
fn animated_tiles_play() {
    let mut walk = Walk::on(map(&["~...."; 3], &[]));
    let colors = [20, 30, 30].map(|ticks| walk.go(&format!("wait:{ticks}")).color_at(8.0, 8.0));
    assert_eq!(colors, [FLOOR, WALL, FLOOR]);
}

#[test]
fn the_player_and_tall_tiles_sort_by_their_feet() {
    let tall = r#"<tileset firstgid="9" name="tree" tilewidth="16" tileheight="48"><image source="tree.png"/></tileset><layer id="1""#;
    let actors = layer(2, "Actors", &["   ", "   ", " . ", "   ", "   "]).replace(",1,", ",9,");
    let text = layered(&["..."; 5], &actors).replacen(r#"<layer id="1""#, tall, 1);
    let mut walk =
        Walk::new(with_maps(&[("a.tmx", text)]).with("tree.png", png((16, 48), |_, _| POST)), "a.tmx");
    red_hero(&walk);
    // The tree's foot is at 48, and the player's is 4 below their centre. On a tie the player is in front.
    for (y, seen) in [(43.0, POST), (44.0, Color::RED), (50.0, Color::RED)] {
        walk.world().teleport((24.0, y));
        assert_eq!(walk.color_at(24.0, 40.0), seen, "at {y}");
    }
}

#[test]
fn a_layer_named_above_covers_the_player() {
    let more = layer(2, "Furniture", &["/  "]) + &layer(3, "Above Player", &["  /"]);
    let mut walk = Walk::on(layered(&["..."], &more));
    red_hero(&walk);
    for (x, seen) in [(8.0, Color::RED), (40.0, POST)] {
        walk.world().teleport((x, 8.0));
        assert_eq!(walk.color_at(x, 8.0), seen);
    }
}

#[test]
fn the_followed_player_holds_still_at_any_zoom_and_between_ticks() {
    for zoom in [1.0, 1.37, 2.0] {
        let mut walk = Walk::on(map(&["...................."; 20], &[]));
        red_hero(&walk);
        walk.speed(71.3).world().camera.zoom = zoom;
        walk.tick(2).press(Key::Right).press(Key::Up);
        let hero = |picture: Pixels| {
            picture.data().iter().map(|&pixel| pixel == Color::RED.premultiplied()).collect::<Vec<_>>()
        };
        let first = hero(walk.picture());
        assert!(first.contains(&true));
        for fraction in [0.1, 0.33, 0.5, 0.9].repeat(5) {
            assert!(hero(walk.tick(1).picture_at(fraction)) == first, "at zoom {zoom}");
        }
    }
}

#[test]
fn the_camera_keeps_inside_the_map() {
    let mut walk = Walk::on(map(&["...................."; 20], &[spawn(1, "start", (0, 19))]));
    assert_eq!(walk.world().camera.visible(vec2(160.0, 96.0)), Rect::new(0.0, 224.0, 160.0, 96.0));
    assert_eq!(walk.picture().get(0, 0), FLOOR);
}

fn with_backdrop(attributes: &str) -> Memory {
    let backdrop = format!(r#"<imagelayer id="2" {attributes}><image source="stripe.png"/></imagelayer>"#);
    let stripe = png((64, 4), |x, _| if x == 0 { Color::BLUE } else { Color::CLEAR });
    with_maps(&[("a.tmx", layered(&[".............................."; 6], &backdrop))])
        .with("stripe.png", stripe)
}

#[test]
fn a_repeating_layer_with_parallax_moves_at_its_share_of_the_cameras_speed() {
    let mut walk = Walk::new(with_backdrop(r#"repeatx="1" parallaxx="0.25""#), "a.tmx");
    let mut stripes = |x: f32| {
        walk.world().teleport((x, 48.0));
        let picture = walk.picture();
        (0..160).filter(|&x| picture.get(x, 1) == Color::BLUE).collect::<Vec<_>>()
    };
    // As in Tiled, the layer is at its own place when the centre of the view is at the parallax origin.
    assert_eq!(stripes(256.0), [16, 80, 144]);
    assert_eq!(stripes(296.0), [6, 70, 134]);
}

#[test]
fn the_background_colour_and_text_objects_show_in_play() {
    let sign =
        r#"<object id="1" x="0" y="0" width="40" height="16"><text wrap="1">Inn &amp; bar</text></object>"#;
    let mut walk =
        Walk::on(map(&["..."], &[sign.into()]).replace("<map ", r##"<map backgroundcolor="#102030" "##));
    assert_eq!(walk.picture().get(0, 0), Color::hex(0x102030));
    assert_eq!(walk.texts(), ["Inn & bar"]);
}
