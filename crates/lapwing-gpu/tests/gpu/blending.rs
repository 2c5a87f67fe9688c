use lapwing_draw::Blend::*;
use lapwing_draw::*;

use crate::scene::*;

const MODES: [Blend; 13] = [
    Normal, Add, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight, SoftLight,
    Difference, Exclusion,
];

/// Every level across, and from opaque to clear down.
fn ramp(turned: bool) -> Image {
    Image::new(Pixels::from_fn((256, 240), |x, y| {
        let (level, fade) = if turned { (y * 255 / 239, x) } else { (x, y * 255 / 239) };
        let alpha = 255u32.saturating_sub(fade.saturating_sub(60) * 3 / 2);
        Color::rgba(level as u8, 255 - level as u8, if fade & 16 == 0 { 0 } else { 255 }, alpha as u8)
    }))
}

#[test]
#[ignore = "needs a GPU adapter"]
fn every_mode_agrees_at_every_level_and_opacity() {
    let (mut gpu, below, above) = (gpu(), ramp(false), ramp(true));
    for mode in MODES {
        agree(&mut gpu, &format!("blend-{mode:?}"), EXACT, |canvas| {
            canvas.sprite(&below, (0.0, 0.0));
            canvas.sprite(&above, (20.0, 0.0)).blend(mode);
        });
        agree(&mut gpu, &format!("blend-opaque-{mode:?}"), EXACT, |canvas| {
            canvas.fill(SKY);
            canvas.sprite(&below.region(IRect::new(0, 0, 256, 50)), (0.0, 0.0)).scale_xy((1.0, 4.0));
            canvas.sprite(&above, (20.0, 0.0)).blend(mode);
        });
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn overlapping_shapes_of_one_command_blend_in_turn() {
    let mut gpu = gpu();
    // Dull colours, since dodging and burning with bright ones magnify rounding without bound.
    let dull = |seed| color(seed).mix(Color::GRAY, 0.5).faded(0.6);
    for mode in MODES {
        let scene = list((320, 240), |canvas| {
            canvas.rect(Rect::new(0.0, 0.0, 200.0, 240.0), SKY);
            canvas.blended(mode, |canvas| (0..60).for_each(|i| canvas.circle(spot(i), 22.0, dull(i))));
        });
        assert!(scene.commands().len() <= 2);
        agree_on(&mut gpu, &format!("overlap-{mode:?}"), EXACT, &scene);
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn shapes_that_lie_apart_share_a_copy_of_the_destination() {
    let mut gpu = gpu();
    agree(&mut gpu, "apart", EXACT, |canvas| {
        canvas.fill(SKY);
        for cell in IRect::new(0, 0, 20, 15).points() {
            for seed in [cell.x, cell.y] {
                let area = Rect::at(cell.as_vec2() * 16.0, (16.0, 16.0));
                canvas.blended(Difference, |canvas| canvas.rect(area, color(seed as u32)));
            }
        }
    });
    assert_eq!(gpu.draw_calls(), 2);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_tall_pile_is_drawn_in_order() {
    agree(&mut gpu(), "pile", EXACT, |canvas| {
        canvas.fill(SKY);
        let area = |i: u32| Rect::new(i as f32 / 8.0, 10.0, 100.0, 8.0);
        canvas.blended(Difference, |canvas| (0..700).for_each(|i| canvas.rect(area(i), color(i))));
    });
}

#[test]
#[ignore = "needs a GPU adapter"]
fn tile_layers_blend() {
    let (mut gpu, ground) = (gpu(), Image::new(speckles((40, 30), 2)));
    for (name, layout) in [("plain", Layout::Orthogonal), ("isometric", Layout::Isometric { rows: 20 })] {
        let grid = Grid { layout, ..Grid::orthogonal((16, 16)) };
        let layer = scattered(grid, tileset((16, 16)), IRect::new(0, 0, 18, 13), 0);
        for mode in [Add, Multiply, Overlay, Difference] {
            agree(&mut gpu, &format!("blend-{name}-{mode:?}"), EXACT, |canvas| {
                canvas.sprite(&ground, (30.0, 0.0)).scale(8.0);
                canvas.blended(mode, |canvas| canvas.tiles(&layer, TileStyle::default()));
            });
        }
    }
}
