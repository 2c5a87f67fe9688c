/// How a colour combines with what is already drawn.
///
/// The modes are those of Tiled and of the W3C's compositing rules, computed on premultiplied
/// colours in gamma space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    /// Covers what is below, as far as it is opaque.
    #[default]
    Normal,
    /// Adds all four channels. For light, fire and sparks.
    Add,
    /// Multiplies the colours. For shadows and light maps.
    Multiply,
    /// Multiplies the inverses, which always lightens.
    Screen,
    /// Multiplies where the backdrop is dark, and screens where it is light.
    Overlay,
    /// Keeps the darker of each channel.
    Darken,
    /// Keeps the lighter of each channel.
    Lighten,
    /// Brightens the backdrop towards the colour.
    ColorDodge,
    /// Darkens the backdrop towards the colour.
    ColorBurn,
    /// Multiplies where the colour is dark, and screens where it is light.
    HardLight,
    /// A gentler [`Blend::HardLight`].
    SoftLight,
    /// The absolute difference of each channel.
    Difference,
    /// A [`Blend::Difference`] of lower contrast.
    Exclusion,
}
