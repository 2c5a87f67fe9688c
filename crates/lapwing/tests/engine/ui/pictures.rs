use lapwing::{Pixels, SAMPLE_POINT};

use super::*;

struct Drawing<F>(F);

impl<F: Fn(&mut Canvas) + 'static> Frame for Drawing<F> {
    fn draw(&self, _: &(), canvas: &mut Canvas) {
        self.0(canvas);
    }
}

fn picture(draw: impl Fn(&mut Canvas) + Clone + 'static) -> Pixels {
    let game = Game::new("test.picture", ()).screen(64, 64, ScaleMode::Fit);
    Harness::new(game.frame("a", move |(), _| Drawing(draw.clone()))).picture()
}

/// A region of a larger picture, with a pattern of white and clear that has no symmetry.
fn lace() -> Image {
    let color = |x, y| if (x * x + 3 * y + x * y) % 5 < 3 { Color::WHITE } else { Color::CLEAR };
    Image::new(Pixels::from_fn((16, 16), color)).region(IRect::new(3, 2, 10, 6))
}

#[test]
fn a_sprite_is_hit_exactly_where_it_is_drawn() {
    let solid = Image::new(Pixels::filled((10, 6), Color::WHITE));
    let looks = [
        (0.0, 1.0, 1.0),
        (0.0, 3.0, -2.0),
        (90.0, 2.0, 3.0),
        (180.0, 1.0, 2.0),
        (33.0, 3.0, 2.0),
        (-110.0, -2.5, 3.5),
    ];
    for (degrees, wide, tall) in looks {
        for flips in 0..4 {
            macro_rules! styled {
                ($sprite:expr) => {
                    $sprite
                        .source(IRect::new(1, 1, 8, 5))
                        .origin((2.0, 4.0))
                        .scale_xy((wide, tall))
                        .rotation(f32::to_radians(degrees))
                        .flip_x(flips & 1 == 1)
                        .flip_y(flips & 2 == 2)
                };
            }
            let drawn =
                |image: Image| picture(move |canvas| drop(styled!(canvas.sprite(&image, (30.0, 32.0)))));
            let (pixels, whole_box) = (drawn(lace()), drawn(solid.clone()));
            let sprite = styled!(Sprite::new(&lace(), (30.0, 32.0)));
            let same = sprite.clone();
            assert_eq!(picture(move |canvas| same.draw(canvas)), pixels);
            // On an upright sprite, a mouse at a pixel's corner is right too.
            let spots: &[f32] = if degrees % 90.0 == 0.0 { &[SAMPLE_POINT, 0.0] } else { &[SAMPLE_POINT] };
            for at in IRect::new(0, 0, 64, 64).points() {
                let is_lit = |picture: &Pixels| picture.get(at.x as u32, at.y as u32) == Color::WHITE;
                for point in spots.iter().map(|spot| at.as_vec2() + spot) {
                    let says = |test: fn(&Sprite, Vec2) -> bool, lit| {
                        let slack = if spots.len() == 1 { 0.02 } else { 0.0 };
                        Rect::at(point, Vec2::ZERO)
                            .grown(slack)
                            .corners()
                            .iter()
                            .any(|&near| test(&sprite, near) == lit)
                    };
                    assert!(says(Sprite::is_opaque_at, is_lit(&pixels)), "{point} of {sprite:?}");
                    assert!(says(Sprite::contains, is_lit(&whole_box)), "{point} of {sprite:?}");
                    assert!(!is_lit(&whole_box) || sprite.bounds().contains(point));
                }
            }
        }
    }
}

#[test]
fn a_sprite_with_no_area_or_no_place_is_never_hit() {
    let sprite = Sprite::new(&lace(), (0.0, 0.0));
    assert!(
        sprite.contains((0.0, 0.0)) && !sprite.contains(Vec2::NAN) && !sprite.is_opaque_at(Vec2::INFINITY)
    );
    let broken =
        [sprite.clone().scale(0.0), sprite.clone().rotation(f32::NAN), sprite.source(IRect::default())];
    assert!(broken.iter().all(|sprite| !sprite.contains((0.0, 0.0)) && !sprite.is_opaque_at((0.0, 0.0))));
}

#[test]
fn a_panel_keeps_its_corners_and_stretches_the_rest() {
    let color = |x: u32, y: u32| Color::rgb(40 + 40 * x as u8, 40 + 40 * y as u8, 0);
    let panel = Panel::with_borders(&Image::new(Pixels::from_fn((4, 5), color)), [1, 2, 2, 2]);
    let drawn = picture(move |canvas| panel.draw(canvas, Rect::new(10.0, 10.0, 30.0, 20.0)));
    let columns = [(10, 0), (11, 1), (37, 1), (38, 2), (39, 3)];
    for (y, row) in [(10, 0), (11, 1), (12, 2), (27, 2), (28, 3), (29, 4)] {
        assert_eq!(columns.map(|(x, _)| drawn.get(x, y)), columns.map(|(_, column)| color(column, row)));
    }
    assert_eq!([drawn.get(9, 10), drawn.get(40, 10), drawn.get(10, 30)], [Color::BLACK; 3]);
}

#[test]
fn a_panel_covers_just_its_area_however_small_that_is_or_wide_its_borders() {
    for (border, side) in [(3, 4.0), (3, 1.0), (3, 0.0), (500, 20.0)] {
        let panel = Panel::new(&Image::new(Pixels::filled((7, 7), Color::RED)), border);
        let area = Rect::new(5.0, 5.0, side, side);
        assert_eq!(
            picture(move |canvas| panel.draw(canvas, area)),
            picture(move |canvas| canvas.rect(area, Color::RED))
        );
    }
}

#[test]
fn the_hud_ignores_the_camera_and_stays_on_top() {
    let badge = Rect::new(2.0, 3.0, 10.0, 10.0);
    let through_camera = picture(move |canvas| {
        let mut camera = Camera::new((500.0, -70.0));
        (camera.zoom, camera.rotation) = (3.0, 0.7);
        canvas.camera(&camera, |canvas| {
            canvas.hud(|canvas| canvas.rect(badge, Color::RED));
            canvas.layer(1000, |canvas| canvas.fill(Color::BLUE));
        });
    });
    let plain = picture(move |canvas| {
        canvas.fill(Color::BLUE);
        canvas.rect(badge, Color::RED);
    });
    assert_eq!(through_camera, plain);
}
