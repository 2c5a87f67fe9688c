//! Drawing maps and worlds.

use lapwing_core::TICKS_PER_SECOND;
use lapwing_draw::{Affine2, Align, Canvas, Color, IRect, Image, Rect, TileStyle, Vec2, rotation};
use lapwing_tiled::{HorizontalAlign, Shape, Text, VerticalAlign};

use crate::map::{Content, Layer, MapData};
use crate::{Object, Scene, TileMap, World};

/// The most copies of a repeating image along one axis.
const MOST_REPEATS: f32 = 512.0;

/// Drawing maps and worlds on a [`Canvas`].
pub trait DrawWorld {
    /// Draws a world through its camera: the map, its bodies, and the fade of a door.
    fn world(&mut self, world: &World) {
        self.world_with(world, |_| {});
    }

    /// As [`DrawWorld::world`], with the game's own sprites. `actors` draws in the map's pixels, and
    /// what it draws is y-sorted with the bodies and with the map's layer named `actors`.
    fn world_with(&mut self, world: &World, actors: impl FnOnce(&mut Canvas));

    /// Draws a map in the present scope's units, with no camera of its own.
    fn map(&mut self, map: &TileMap);

    /// Draws maps as Tiled's `tmxrasterizer` does, with the corner of [`Scene::picture_bounds`] at the
    /// origin: with no background, parallax, animation or text, and with any `collision` layer.
    fn scene(&mut self, scene: &Scene);
}

impl DrawWorld for Canvas {
    fn world_with(&mut self, world: &World, actors: impl FnOnce(&mut Canvas)) {
        world.map().background().into_iter().for_each(|color| self.fill(color));
        self.camera(&world.camera, |canvas| {
            let seen = canvas.visible();
            // Half a view of room, for tall tiles that stand out of it.
            let around = world.neighbours.iter().map(|(origin, map)| (*origin, map));
            let around = around.filter(|(origin, map)| {
                map.bounds().moved(*origin).overlaps(seen.grown(seen.size().y / 2.0))
            });
            in_play(canvas, around.chain([(Vec2::ZERO, world.map())]), world.ticks(), |canvas| {
                world.bodies().for_each(|(_, body)| body.draw(canvas));
                actors(canvas);
            });
        });
        let cover = world.fade(self.moment());
        if cover > 0.0 {
            // Over all of the game's layers but its HUD.
            self.layer(i32::MAX - 1, |canvas| canvas.fill(world.fade_color.faded(cover)));
        }
    }

    fn map(&mut self, map: &TileMap) {
        in_play(self, [(Vec2::ZERO, map)].into_iter(), self.moment().tick, |_| {});
    }

    fn scene(&mut self, scene: &Scene) {
        let corner = scene.picture_bounds().min;
        for (origin, map) in &scene.maps {
            Painter { map, origin: *origin - corner, ticks: None }.layers(self, &map.data.layers);
        }
    }
}

impl Scene {
    /// The pixels of Tiled's own picture of it. For a map, that makes room for image layers and for the
    /// offsets of tile layers.
    pub fn picture_bounds(&self) -> Rect {
        let ([(_, map)], false) = (&self.maps[..], self.is_world) else {
            return self
                .maps
                .iter()
                .map(|(origin, map)| map.bounds().moved(*origin))
                .reduce(Rect::union)
                .unwrap_or_default();
        };
        let (mut bounds, mut margins) = (map.bounds(), Rect::default());
        for Layer { content, style, .. } in &map.data.layers {
            match content {
                Content::Image(image, repeat) => {
                    let all = bounds
                        .union(Rect { min: style.offset.floor(), max: (style.offset + image.size()).ceil() });
                    let pick = |kept, grown| Vec2::select((*repeat).into(), kept, grown);
                    bounds = Rect { min: pick(bounds.min, all.min), max: pick(bounds.max, all.max) };
                }
                Content::Tiles(_) => {
                    margins = margins.union(Rect { min: style.offset.floor(), max: style.offset.ceil() })
                }
                _ => {}
            }
        }
        Rect { min: bounds.min + margins.min, max: bounds.max + margins.max }
    }
}

/// Draws what is below the actors on all the maps, then the actors, then what is above them.
fn in_play<'a>(
    canvas: &mut Canvas,
    maps: impl Iterator<Item = (Vec2, &'a TileMap)> + Clone,
    ticks: u64,
    actors: impl FnOnce(&mut Canvas),
) {
    let draw = |canvas: &mut Canvas, part: fn(&MapData) -> &[Layer]| {
        for (origin, map) in maps.clone() {
            Painter { map, origin, ticks: Some(ticks) }.layers(canvas, part(&map.data));
        }
    };
    draw(canvas, |map| &map.layers[..map.actors.start]);
    canvas.y_sorted(|canvas| {
        draw(canvas, |map| &map.layers[map.actors.clone()]);
        actors(canvas);
    });
    draw(canvas, |map| &map.layers[map.actors.end..]);
}

#[derive(Clone, Copy)]
struct Painter<'a> {
    map: &'a TileMap,
    /// Where the map's origin lies. It goes into each layer's offset, which is not snapped, so maps join exactly.
    origin: Vec2,
    /// How long the map has been playing. With none, it is drawn as Tiled exports it.
    ticks: Option<u64>,
}

impl Painter<'_> {
    fn layers(self, canvas: &mut Canvas, layers: &[Layer]) {
        for layer in
            layers.iter().filter(|layer| layer.visible && !(layer.is_collision && self.ticks.is_some()))
        {
            let from_origin =
                canvas.visible().center() - self.origin - Vec2::from(self.map.tiled().parallax_origin);
            let drift = if self.ticks.is_some() { from_origin * (1.0 - layer.parallax) } else { Vec2::ZERO };
            let style = TileStyle {
                time_ms: self.ticks.unwrap_or(0) * 1000 / u64::from(TICKS_PER_SECOND),
                offset: layer.style.offset + self.origin,
                ..layer.style
            };
            canvas.translated(drift, |canvas| {
                canvas.blended(layer.blend, |canvas| self.content(canvas, &layer.content, style))
            });
        }
    }

    fn content(self, canvas: &mut Canvas, content: &Content, style: TileStyle) {
        match content {
            Content::Tiles(index) => canvas.tiles(&self.map.cells[*index].tiles, style),
            Content::Image(image, repeat) => repeated(canvas, image, *repeat, style),
            Content::Objects(places) => {
                let seen = canvas.visible().moved(-self.origin).grown(1.0);
                let near = places
                    .iter()
                    .map(|&place| &self.map.data.objects[place])
                    .filter(|object| object.bounds().overlaps(seen));
                near.filter_map(|object| self.map.as_it_is(object))
                    .for_each(|object| self.object(canvas, object, style));
            }
            Content::Nothing => {}
        }
    }

    fn object(self, canvas: &mut Canvas, object: &Object, style: TileStyle) {
        let style = TileStyle { opacity: style.opacity * object.tiled().opacity, ..style };
        match (object.picture(), &object.tiled().shape) {
            (Some(place), _) => canvas.tile(
                &self.map.data.tileset,
                object.tile(),
                place,
                object.bounds().max + self.origin - style.offset,
                style,
            ),
            (_, Shape::Text(text)) if self.ticks.is_some() => {
                let tiled = object.tiled();
                let corner = self.map.grid().object_transform().transform_point2(Vec2::new(tiled.x, tiled.y))
                    + style.offset;
                let place = Affine2::from_mat2_translation(rotation(tiled.rotation.to_radians()), corner);
                canvas.transformed(place, |canvas| {
                    words(canvas, text, Vec2::new(tiled.width, tiled.height), style.opacity)
                });
            }
            _ => {}
        }
    }
}

fn repeated(canvas: &mut Canvas, image: &Image, repeat: [bool; 2], style: TileStyle) {
    let seen = canvas.visible().moved(-style.offset);
    let first = Vec2::select(repeat.into(), (seen.min / image.size()).floor(), Vec2::ZERO);
    let count = Vec2::select(repeat.into(), (seen.max / image.size()).ceil() - first, Vec2::ONE);
    for copy in IRect::sized(count.min(Vec2::splat(MOST_REPEATS)).as_uvec2()).points() {
        canvas.backdrop(
            image,
            TileStyle { offset: style.offset + (first + copy.as_vec2()) * image.size(), ..style },
        );
    }
}

/// A text object, in the built-in font.
fn words(canvas: &mut Canvas, text: &Text, size: Vec2, opacity: f32) {
    let (align, x) = match text.horizontal_align {
        HorizontalAlign::Left | HorizontalAlign::Justify => (Align::Left, 0.0),
        HorizontalAlign::Center => (Align::Center, 0.5),
        HorizontalAlign::Right => (Align::Right, 1.0),
    };
    let y = match text.vertical_align {
        VerticalAlign::Top => 0.0,
        VerticalAlign::Center => 0.5,
        VerticalAlign::Bottom => 1.0,
    };
    let color = Color::rgba(text.color.r, text.color.g, text.color.b, text.color.a).faded(opacity);
    let drawn = canvas
        .text(&text.text, size * Vec2::new(x, y))
        .anchor((x, y))
        .align(align)
        .color(color)
        .size(text.pixel_size as f32);
    if text.wrap {
        drawn.wrap(size.x);
    }
}
