//! Objects and templates.

use super::{Color, MapTileset, Properties, compare_names};

keywords! {
    /// Where lines of text stand between the sides of their box.
    HorizontalAlign { Left = "left", Center = "center", Right = "right", Justify = "justify" }
}

keywords! {
    /// Where text stands between the top and bottom of its box.
    VerticalAlign { Top = "top", Center = "center", Bottom = "bottom" }
}

/// An object, with everything that it takes from its template, its tile and its class merged in.
///
/// Positions and sizes are Tiled's own: pixels, but on an isometric map measured along the grid's axes,
/// `tile_height` to a cell. They are always finite.
#[derive(Debug, Clone, PartialEq)]
pub struct Object {
    /// Objects that an old map leaves without an id are given one.
    pub id: u32,
    /// The object's name, or empty.
    pub name: String,
    /// Its own class, else its template's, else its tile's. Older files call it the type.
    pub class: String,
    /// The left edge. For a tile object, the anchor that its tileset's alignment names.
    pub x: f32,
    /// The top edge. For a tile object, the anchor that its tileset's alignment names.
    pub y: f32,
    /// The width. A tile object without one has its tile's.
    pub width: f32,
    /// The height. A tile object without one has its tile's.
    pub height: f32,
    /// Degrees clockwise about `x`, `y`.
    pub rotation: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether the object is shown.
    pub visible: bool,
    /// The tile that it shows, with flags, as the map numbers it. 0 unless it is a tile object.
    pub gid: u32,
    /// The outline. A tile object's is a rectangle.
    pub shape: Shape,
    /// The template that it is an instance of.
    pub template: Option<TemplateRef>,
    /// Its own properties over its template's, over its tile's, over its class's.
    pub properties: Properties,
}

impl Default for Object {
    fn default() -> Self {
        Self {
            id: 0,
            name: String::new(),
            class: String::new(),
            x: 0.0,
            y: 0.0,
            width: 0.0,
            height: 0.0,
            rotation: 0.0,
            opacity: 1.0,
            visible: true,
            gid: 0,
            shape: Shape::Rectangle,
            template: None,
            properties: Properties::default(),
        }
    }
}

impl Object {
    /// Whether the object has this class, in any letter case.
    pub fn is_class(&self, class: &str) -> bool {
        compare_names(&self.class, class).is_eq()
    }

    /// Whether the object has this name, in any letter case.
    pub fn is_named(&self, name: &str) -> bool {
        compare_names(&self.name, name).is_eq()
    }
}

/// An object's outline.
#[derive(Debug, Clone, PartialEq, Default)]
pub enum Shape {
    /// The object's box.
    #[default]
    Rectangle,
    /// The ellipse that fills the box.
    Ellipse,
    /// The box with its two short sides made half circles.
    Capsule,
    /// The position alone.
    Point,
    /// A closed outline. The points are relative to the object's position.
    Polygon(Vec<[f32; 2]>),
    /// An open line. The points are relative to the object's position.
    Polyline(Vec<[f32; 2]>),
    /// Text, cut off at the box.
    Text(Box<Text>),
}

/// The words and style of a text object.
#[derive(Debug, Clone, PartialEq)]
pub struct Text {
    /// The words. Lines end in `\n`.
    pub text: String,
    /// The font's family.
    pub font_family: String,
    /// The font's size in pixels.
    pub pixel_size: u32,
    /// The colour.
    pub color: Color,
    /// Whether long lines break at the box's side.
    pub wrap: bool,
    /// Bold.
    pub bold: bool,
    /// Italic.
    pub italic: bool,
    /// Underlined.
    pub underline: bool,
    /// Struck through.
    pub strikeout: bool,
    /// Whether the font's kerning applies.
    pub kerning: bool,
    /// Alignment across.
    pub horizontal_align: HorizontalAlign,
    /// Alignment down.
    pub vertical_align: VerticalAlign,
}

/// An object's tie to its template, and which values it sets for itself where they would not show it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TemplateRef {
    /// The template's resolved path.
    pub path: String,
    /// Whether the object sets its own rotation.
    pub own_rotation: bool,
    /// Whether the object sets its own opacity.
    pub own_opacity: bool,
    /// Whether the object sets its own visibility.
    pub own_visibility: bool,
}

/// A template file, loaded by itself.
#[derive(Debug, Clone, PartialEq)]
pub struct Template {
    /// The path that the template was loaded under.
    pub path: String,
    /// The object that instances start from.
    pub object: Object,
    /// The tileset that numbers the object's `gid`.
    pub tileset: Option<MapTileset>,
}
