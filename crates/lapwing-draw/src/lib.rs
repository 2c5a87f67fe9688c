//! Everything about a picture short of its pixels: images, text, the camera, and the [`Canvas`]
//! that records them as a [`DrawList`] for a renderer.

mod blend;
mod camera;
mod canvas;
mod color;
mod grid;
mod image;
mod list;
mod pixels;
mod rect;
mod scale;
mod smooth;
mod text;
mod texture;
mod tiles;

pub use glam::{Affine2, DAffine2, DVec2, IVec2, Mat2, UVec2, Vec2, ivec2, uvec2, vec2};

pub use blend::Blend;
pub use camera::Camera;
pub use canvas::{Canvas, Sprite, SpriteDraw, rotation};
pub use color::Color;
pub use grid::{Axis, Grid, Layout, RenderOrder, Stagger};
pub use image::Image;
pub use list::{Command, DrawList, Fill, Quad, SAMPLE_POINT, Shapes};
pub use pixels::{Pixels, SizeError};
pub use rect::{IRect, Rect};
pub use scale::{ScaleMode, Viewport};
pub use smooth::{Moment, Smooth};
pub use text::*;
pub use texture::{Content, Texture};
pub use tiles::{
    CHUNK_SIDE, Cells, Chunk, Tile, TileArt, TileDraw, TileLayer, TileSet, TileSource, TileStyle,
};
