use lapwing_cpu::CpuRenderer;
use lapwing_draw::*;

use crate::dice::Dice;
use crate::record;

fn red_layer(side: u32) -> Image {
    Image::drawn((side, side), |canvas| canvas.fill(Color::RED))
}

fn showing(image: &Image) -> DrawList {
    record((4, 4), |canvas| drop(canvas.sprite(image, Vec2::ZERO)))
}

#[test]
fn an_offscreen_layer_is_kept_while_it_lives_and_no_longer() {
    let (mut renderer, layer, blank) = (CpuRenderer::new(), red_layer(4), record((4, 4), |_| {}));
    renderer.render(&showing(&layer));
    renderer.render(&blank);
    assert_eq!(renderer.cached_textures(), 1);
    drop(layer);
    renderer.render(&blank);
    assert_eq!(renderer.cached_textures(), 0);
}

#[test]
fn a_long_unused_layer_is_forgotten_and_drawn_again_when_needed() {
    let (mut renderer, layer, blank) = (CpuRenderer::new(), red_layer(4), record((4, 4), |_| {}));
    renderer.render(&showing(&layer));
    (0..1000).for_each(|_| drop(renderer.render(&blank)));
    assert_eq!(renderer.cached_textures(), 0);
    assert_eq!(renderer.render(&showing(&layer)).get(1, 1), Color::RED);
}

#[test]
fn unused_layers_keep_to_a_budget() {
    let (mut renderer, layers) = (CpuRenderer::new(), [(); 12].map(|()| red_layer(2048)));
    layers.iter().for_each(|layer| drop(renderer.render(&showing(layer))));
    assert!((2..=9).contains(&renderer.cached_textures()), "{renderer:?}");
}

#[test]
fn of_a_deep_nest_of_layers_only_the_outermost_is_kept() {
    let nest = (0..300).fold(red_layer(4), |inner, _| Image::from(showing(&inner)));
    let mut renderer = CpuRenderer::new();
    assert_eq!(renderer.render(&showing(&nest)).get(1, 1), Color::RED);
    assert_eq!(renderer.cached_textures(), 1);
}

#[test]
fn a_replaced_image_shows_its_new_pixels() {
    let (mut renderer, image) = (CpuRenderer::new(), red_layer(4));
    renderer.render(&showing(&image));
    image.replace(Pixels::filled((4, 4), Color::BLUE)).unwrap();
    assert_eq!(renderer.render(&showing(&image)).get(1, 1), Color::BLUE);
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut dice = Dice::new(7);
    let (image, tileset) = (dice.image(), dice.tileset(ivec2(8, 8)));
    let layers = [8, 6]
        .map(|side| dice.layer(Grid::orthogonal((side, side)), tileset.clone(), IRect::new(0, 0, 90, 90), 0));
    let frame = || {
        record((640, 360), |canvas| {
            for (layer, turn) in [(0, 0.0), (0, 0.2), (1, 0.0)] {
                canvas.rotated(turn, |canvas| canvas.tiles(&layers[layer], TileStyle::default()));
            }
            canvas.sprite(&image, (90.0, 90.0)).rotation(1.0);
            canvas.sprite(&red_layer(100), (9.0, 9.0));
            canvas.circle((50.0, 50.0), 30.0, Color::BLUE);
        })
    };
    let mut window = vec![0; 1280 * 720];
    for (threads, magnify) in [(1, 1), (2, 1), (2, 2)] {
        let mut renderer = CpuRenderer::with_threads(threads);
        let viewport = Viewport { magnify, ..Viewport::exact((640, 360)) };
        let counts = [(); 12].map(|()| {
            let list = frame();
            allocation_counter::measure(|| renderer.present(&list, &viewport, &mut window, uvec2(1280, 720)))
                .count_total
        });
        assert!(counts[0] > 0 && counts[2..] == [0; 10], "{counts:?}");
    }
}
