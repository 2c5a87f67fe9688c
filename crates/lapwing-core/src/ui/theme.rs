use lapwing_draw::{Color, Font, TextStyle, Vec2};

use super::Panel;

/// How a [`Menu`](super::Menu) looks. Start from [`Theme::default`] or [`Theme::new`], and change any part.
#[derive(Clone, Debug)]
pub struct Theme {
    /// The font.
    pub font: Font,
    /// The font's size, if not its natural one.
    pub font_size: Option<f32>,
    /// Enlarges the whole menu. Whole numbers keep pixel art even.
    pub scale: f32,
    /// The colour of text.
    pub text: Color,
    /// The colour of the selected item's text.
    pub selected_text: Color,
    /// The colour behind the selected letters of a text field.
    pub accent: Color,
    /// What is behind the whole menu.
    pub panel: Option<Panel>,
    /// What is behind each item.
    pub item: Option<Panel>,
    /// What is behind the selected item.
    pub selected: Panel,
    /// The track of a slider, a toggle or a scroll bar, and the box of a text field.
    pub well: Panel,
    /// The filled part of a slider's track, and the track of a toggle that is on.
    pub filled: Panel,
    /// The handle of a slider, a toggle or a scroll bar.
    pub knob: Panel,
    /// The room between the panel's edge and the items.
    pub margin: f32,
    /// The room between an item's edge and its text, across and down.
    pub padding: Vec2,
    /// The room between items.
    pub gap: f32,
    /// The width of a slider's track and of a text field's box.
    pub control_width: f32,
}

impl Theme {
    /// A whole theme, light or dark, from the colours of the panel, the text and the selected item.
    pub fn new(paper: Color, ink: Color, accent: Color) -> Self {
        let brightness = |color: Color| 3 * i32::from(color.r) + 6 * i32::from(color.g) + i32::from(color.b);
        let solid = Color { a: 255, ..paper };
        let (dark, light) = if brightness(paper) < brightness(ink) { (solid, ink) } else { (ink, solid) };
        let edge = dark.mix(Color::BLACK, 0.45);
        let is_bright = 2 * brightness(accent) > brightness(dark) + brightness(light);
        Self {
            font: Font::default(),
            font_size: None,
            scale: 1.0,
            text: ink,
            selected_text: if is_bright { dark } else { light },
            accent,
            panel: Some(Panel::raised(paper, edge)),
            item: Some(Panel::raised(solid.mix(ink, 0.12), solid.mix(edge, 0.6))),
            selected: Panel::raised(accent, edge),
            well: Panel::sunken(solid.mix(edge, if dark == ink { 0.22 } else { 0.6 }), edge),
            filled: Panel::raised(Color::hex(0x5fb55a), edge),
            knob: Panel::raised(light, edge),
            margin: 8.0,
            padding: Vec2::new(10.0, 4.0),
            gap: 3.0,
            control_width: 80.0,
        }
    }

    /// The same in another font.
    pub fn with_font(self, font: &Font) -> Self {
        Self { font: font.clone(), ..self }
    }

    pub(crate) fn style(&self) -> TextStyle {
        TextStyle { font: self.font.clone(), size: self.font_size, color: self.text, ..TextStyle::default() }
    }

    /// The scale, within what can be laid out.
    pub(crate) fn zoom(&self) -> f32 {
        if self.scale.is_normal() && self.scale > 0.0 { self.scale } else { 1.0 }
    }
}

/// Cream on midnight blue, with the selected item in gold.
impl Default for Theme {
    fn default() -> Self {
        Self::new(Color::hex(0x2a2f4d), Color::hex(0xf6f0df), Color::hex(0xf5bd4a))
    }
}
