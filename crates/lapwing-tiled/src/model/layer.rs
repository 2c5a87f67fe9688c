//! The layer tree.

use super::{Color, Image, Object, Properties, TileLayer};

keywords! {
    /// How a layer is mixed with what lies beneath it.
    BlendMode {
        Normal = "normal",
        Add = "add",
        Multiply = "multiply",
        Screen = "screen",
        Overlay = "overlay",
        Darken = "darken",
        Lighten = "lighten",
        ColorDodge = "color-dodge",
        ColorBurn = "color-burn",
        HardLight = "hard-light",
        SoftLight = "soft-light",
        Difference = "difference",
        Exclusion = "exclusion",
    }
}

keywords! {
    /// Whether objects are drawn by rising `y` or in file order.
    DrawOrder { TopDown = "topdown", Index = "index" }
}

/// A layer, with its own settings. [`FlatLayer`] adds those of the groups around it.
#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    /// Unique in the map. Layers that an old file leaves without an id are given one.
    pub id: u32,
    /// The layer's name.
    pub name: String,
    /// The layer's class, or empty.
    pub class: String,
    /// Whether the layer is shown.
    pub visible: bool,
    /// Whether the editor refuses changes to it.
    pub locked: bool,
    /// From 0 to 1.
    pub opacity: f32,
    /// A colour that its pictures are multiplied by.
    pub tint: Option<Color>,
    /// In pixels.
    pub offset: [f32; 2],
    /// How far the layer moves as the view moves: 1 with the map, 0 not at all.
    pub parallax: [f32; 2],
    /// Not passed on from a group to its children.
    pub blend_mode: BlendMode,
    /// Custom properties.
    pub properties: Properties,
    /// What the layer holds.
    pub kind: LayerKind,
}

/// What a layer holds.
#[derive(Debug, Clone, PartialEq)]
pub enum LayerKind {
    /// Cells.
    Tiles(TileLayer),
    /// Objects.
    Objects(ObjectLayer),
    /// One picture.
    Image(ImageLayer),
    /// More layers, bottom first.
    Group(Vec<Layer>),
}

/// The content of an object layer.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct ObjectLayer {
    /// The order of drawing.
    pub draw_order: DrawOrder,
    /// The colour that the editor outlines shapes in.
    pub color: Option<Color>,
    /// In file order.
    pub objects: Vec<Object>,
}

/// The content of an image layer.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct ImageLayer {
    /// The picture, unless none has been chosen.
    pub image: Option<Image>,
    /// Whether the picture repeats along x and along y.
    pub repeat: [bool; 2],
}

/// A layer with its settings combined with those of all the groups around it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FlatLayer<'a> {
    /// The layer itself.
    pub layer: &'a Layer,
    /// Where its group stands in the flattened list.
    pub parent: Option<usize>,
    /// Whether it and all its groups are shown.
    pub visible: bool,
    /// The product of the opacities.
    pub opacity: f32,
    /// The product of the tints, as red, green, blue and alpha from 0 to 1. All 1 without a tint.
    pub tint: [f32; 4],
    /// The sum of the offsets.
    pub offset: [f32; 2],
    /// The product of the parallax factors.
    pub parallax: [f32; 2],
}

impl Layer {
    /// The cells, if this is a tile layer.
    pub fn as_tiles(&self) -> Option<&TileLayer> {
        if let LayerKind::Tiles(tiles) = &self.kind { Some(tiles) } else { None }
    }

    /// The objects, if this is an object layer.
    pub fn as_objects(&self) -> Option<&ObjectLayer> {
        if let LayerKind::Objects(objects) = &self.kind { Some(objects) } else { None }
    }

    pub(crate) fn visit(layers: &mut [Layer], visitor: &mut dyn FnMut(&mut Layer)) {
        for layer in layers {
            visitor(layer);
            if let LayerKind::Group(children) = &mut layer.kind {
                Self::visit(children, visitor);
            }
        }
    }
}

pub(super) fn flatten(layers: &[Layer]) -> Vec<FlatLayer<'_>> {
    let mut flat: Vec<FlatLayer> = Vec::new();
    let mut stack: Vec<_> = layers.iter().rev().map(|layer| (layer, None::<usize>)).collect();
    while let Some((layer, parent)) = stack.pop() {
        let Layer { visible, opacity, offset, parallax, .. } = *layer;
        let tint = layer.tint.map_or([1.0; 4], Color::to_f32);
        let mut own = FlatLayer { layer, parent, visible, opacity, tint, offset, parallax };
        if let Some(group) = parent.map(|index| flat[index]) {
            own.visible &= group.visible;
            own.opacity *= group.opacity;
            own.tint = std::array::from_fn(|i| tint[i] * group.tint[i]);
            own.offset = std::array::from_fn(|i| offset[i] + group.offset[i]);
            own.parallax =
                std::array::from_fn(|i| (parallax[i] * group.parallax[i]).clamp(f32::MIN, f32::MAX));
        }
        if let LayerKind::Group(children) = &layer.kind {
            stack.extend(children.iter().rev().map(|child| (child, Some(flat.len()))));
        }
        flat.push(own);
    }
    flat
}
