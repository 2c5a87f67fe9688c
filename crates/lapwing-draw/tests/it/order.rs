//! What is in front: layers, groups, the HUD and y-sorting.

use lapwing_draw::*;

use crate::support::*;

/// Draws a mark that can be told by its number, with its foot at `y`.
fn mark(canvas: &mut Canvas, number: u16, y: f32) {
    let [green, blue] = number.to_be_bytes();
    canvas.rect(Rect { min: vec2(0.0, -999.0), max: vec2(1.0, y) }, Color::rgb(0, green, blue));
}

/// The numbers of the marks from back to front, with their blend modes.
fn marks(draw: impl FnOnce(&mut Canvas)) -> Vec<(u16, Blend)> {
    let list = record((4, 999), |canvas| canvas.translated((0.0, 500.0), draw));
    let each = list.commands().iter().flat_map(|command| match &command.shapes {
        Shapes::Quads(range) => {
            list.quads()[range.clone()].iter().map(|quad| (quad.color as u16, command.blend))
        }
        Shapes::Tiles(_) => unreachable!("no tiles are drawn"),
    });
    each.collect()
}

fn order(draw: impl FnOnce(&mut Canvas)) -> Vec<u16> {
    marks(draw).into_iter().map(|mark| mark.0).collect()
}

fn on_layer(canvas: &mut Canvas, layer: i32, number: u16) {
    canvas.layer(layer, |canvas| mark(canvas, number, 1.0));
}

#[test]
fn layers_decide_the_order_and_the_hud_is_above_all() {
    let drawn = order(|canvas| {
        canvas.hud(|canvas| mark(canvas, 6, 1.0));
        on_layer(canvas, 1000, 4);
        mark(canvas, 2, 1.0);
        on_layer(canvas, -1, 1);
        on_layer(canvas, 1000, 5);
        mark(canvas, 3, 1.0);
    });
    assert_eq!(drawn, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn the_hud_ignores_the_camera_but_not_the_scale_of_the_screen() {
    let mut canvas = Canvas::new((0, 0));
    canvas.begin(Viewport::new(ScaleMode::Fit, uvec2(10, 10), uvec2(30, 30), 1.0), Moment::default());
    let mut camera = Camera::new((500.0, 500.0));
    (camera.zoom, camera.rotation) = (5.0, 1.0);
    canvas.camera(&camera, |canvas| {
        canvas.hud(|canvas| canvas.rect(Rect::new(1.0, 2.0, 3.0, 4.0), Color::RED))
    });
    assert_eq!(canvas.finish().quads()[0].bounds(), Rect::new(3.0, 6.0, 9.0, 12.0));
}

fn group_on_layer_five(canvas: &mut Canvas) {
    on_layer(canvas, 6, 5);
    canvas.layer(5, |canvas| {
        canvas.group(|canvas| {
            on_layer(canvas, 99, 4);
            mark(canvas, 3, 1.0);
            on_layer(canvas, -99, 2);
        });
    });
    on_layer(canvas, 4, 1);
}

#[test]
fn a_group_keeps_its_layers_to_itself() {
    assert_eq!(order(group_on_layer_five), [1, 2, 3, 4, 5]);
}

#[test]
fn a_group_keeps_its_layers_to_itself_within_a_y_sort() {
    assert_eq!(order(|canvas| canvas.y_sorted(group_on_layer_five)), [1, 2, 3, 4, 5]);
}

#[test]
fn a_first_fill_is_the_background_unless_it_is_meant_to_be_on_top() {
    let list = record((1, 1), |canvas| canvas.fill(Color::RED));
    assert_eq!((list.background(), list.commands().len()), (0xffff_0000, 0));
    let pixels = picture((1, 1), |canvas| {
        canvas.hud(|canvas| canvas.group(|canvas| canvas.fill(Color::RED)));
        canvas.rect(canvas.bounds(), Color::BLUE);
    });
    assert_eq!(rows(&pixels), ["r"]);
}

#[test]
fn lower_feet_are_in_front_and_ties_keep_their_order_and_blend_modes() {
    for count in [9_u16, 1023, 1024, 20_000] {
        let foot = |number: u16| (u32::from(number) * 7919 % 601) as f32 * 0.75 - 200.0;
        let blend = |number: u16| [Blend::Normal, Blend::Normal, Blend::Add][usize::from(number % 3)];
        let drawn = marks(|canvas| {
            canvas.y_sorted(|canvas| {
                (0..count).for_each(|n| canvas.blended(blend(n), |canvas| mark(canvas, n, foot(n))));
            });
        });
        let mut expected: Vec<_> = (0..count).map(|number| (number, blend(number))).collect();
        expected.sort_by(|a, b| foot(a.0).total_cmp(&foot(b.0)));
        assert!(drawn == expected, "{count} marks");
    }
}

#[test]
fn a_sort_reaches_through_transforms_and_leaves_the_rest_alone() {
    let drawn = order(|canvas| {
        mark(canvas, 1, 90.0);
        canvas.y_sorted(|canvas| {
            canvas.translated((0.0, 30.0), |canvas| mark(canvas, 4, 1.0));
            canvas.scaled(2.0, |canvas| canvas.y_sorted(|canvas| mark(canvas, 3, 10.0)));
            mark(canvas, 2, 15.0);
        });
        canvas.y_sorted(|_| {});
        mark(canvas, 5, -90.0);
    });
    assert_eq!(drawn, [1, 2, 3, 4, 5]);
}

#[test]
fn things_that_stand_at_one_place_are_sorted_as_one() {
    let drawn = order(|canvas| {
        canvas.y_sorted(|canvas| {
            mark(canvas, 4, 21.0);
            canvas.translated((0.0, 10.0), |canvas| {
                canvas.standing_at(10.0, |canvas| {
                    mark(canvas, 2, 80.0);
                    canvas.translated((0.0, -50.0), |canvas| mark(canvas, 3, 0.0));
                });
            });
            mark(canvas, 1, 19.0);
        });
    });
    assert_eq!(drawn, [1, 2, 3, 4]);
}

#[test]
fn a_sprite_is_sorted_by_its_bottom_edge_wherever_its_origin_is() {
    let (tall, short) = (block((1, 4), Color::RED), block((1, 1), Color::BLUE));
    let pixels = picture((2, 4), |canvas| {
        canvas.y_sorted(|canvas| {
            canvas.sprite(&tall, (0.0, 0.0));
            canvas.sprite(&tall, (1.0, 2.0)).anchor((0.0, 0.5));
            canvas.sprites(&short, [vec2(0.0, 2.0), vec2(1.0, 2.0), vec2(1.0, 3.0)]);
        });
    });
    assert_eq!(rows(&pixels), ["rr", "rr", "rr", "rb"]);
}
