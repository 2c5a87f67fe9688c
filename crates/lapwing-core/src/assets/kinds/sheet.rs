use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use lapwing_draw::{IRect, IVec2, Image};
use serde::Deserialize;

use crate::{Asset, Collection, Load, LoadResult};

/// An image cut into numbered cells, named regions and named animations.
///
/// `sheet[3]` is a cell and `sheet["door"]` a region; both panic, with the nearest name, if there is
/// none. As an asset it is a JSON file, in which only `image` must be given:
///
/// ```json
/// { "image": "hero.png", "grid": [16, 24],
///   "regions": { "portrait": [0, 96, 32, 32] },
///   "animations": { "walk": { "frames": [0, 1, 2, "portrait"], "fps": 8, "once": false } } }
/// ```
#[derive(Clone, Debug)]
pub struct SpriteSheet(Arc<Sheet>);

#[derive(Debug)]
struct Sheet {
    image: Image,
    cells: Vec<Image>,
    regions: Collection<Image>,
    animations: Collection<Animation>,
}

impl SpriteSheet {
    /// The most cells that a sheet is cut into.
    pub const MAX_CELLS: usize = 1 << 20;

    /// An image cut into cells of this size, numbered row by row from 0.
    pub fn grid(image: &Image, cell: impl Into<IVec2>) -> Self {
        let (regions, animations) = Default::default();
        Self(Arc::new(Sheet { image: image.clone(), cells: cut(image, cell.into()), regions, animations }))
    }

    /// The whole image.
    pub fn image(&self) -> &Image {
        &self.0.image
    }

    /// The cells.
    pub fn cells(&self) -> &[Image] {
        &self.0.cells
    }

    /// The named regions.
    pub fn regions(&self) -> &Collection<Image> {
        &self.0.regions
    }

    /// The named animations.
    pub fn animations(&self) -> &Collection<Animation> {
        &self.0.animations
    }

    /// The animation of this name.
    ///
    /// # Panics
    /// With the nearest name, if there is none.
    #[track_caller]
    pub fn animation(&self, name: &str) -> &Animation {
        &self.0.animations[name]
    }
}

impl Index<usize> for SpriteSheet {
    type Output = Image;

    #[track_caller]
    fn index(&self, cell: usize) -> &Image {
        &self.0.cells[cell]
    }
}

impl Index<&str> for SpriteSheet {
    type Output = Image;

    #[track_caller]
    fn index(&self, region: &str) -> &Image {
        &self.0.regions[region]
    }
}

fn cut(image: &Image, cell: IVec2) -> Vec<Image> {
    let count = if cell.min_element() > 0 { image.size().as_ivec2() / cell } else { IVec2::ZERO };
    let cells = IRect { min: IVec2::ZERO, max: count }.points().take(SpriteSheet::MAX_CELLS);
    cells.map(|at| image.region(IRect { min: at * cell, max: (at + 1) * cell })).collect()
}

/// Images shown in turn. It has no clock of its own: ask it what shows at a time.
#[derive(Clone, Debug)]
pub struct Animation {
    frames: Arc<[Image]>,
    fps: f32,
    once: bool,
}

impl Animation {
    /// A loop of these images, or `None` if there are none.
    pub fn new(frames: impl IntoIterator<Item = Image>, fps: f32) -> Option<Self> {
        let frames: Arc<[Image]> = frames.into_iter().collect();
        (!frames.is_empty()).then_some(Self { frames, fps, once: false })
    }

    /// The same, staying on its last image instead of looping.
    pub fn once(self) -> Self {
        Self { once: true, ..self }
    }

    /// The image that shows this many seconds after the start.
    pub fn at(&self, seconds: f32) -> &Image {
        let (frame, count) = ((seconds * self.fps) as usize, self.frames.len());
        &self.frames[if self.once { frame.min(count - 1) } else { frame % count }]
    }

    /// The seconds that one pass takes.
    pub fn duration(&self) -> f32 {
        self.frames.len() as f32 / self.fps
    }

    /// The images.
    pub fn frames(&self) -> &[Image] {
        &self.frames
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SheetFile {
    image: String,
    #[serde(default)]
    grid: IVec2,
    #[serde(default)]
    regions: BTreeMap<String, [i32; 4]>,
    #[serde(default)]
    animations: BTreeMap<String, AnimationFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AnimationFile {
    frames: Vec<serde_json::Value>,
    fps: Option<f32>,
    #[serde(default)]
    once: bool,
}

impl Asset for SpriteSheet {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let file: SheetFile = serde_json::from_slice(load.text()?.as_bytes())?;
        let image: Image = load.need(&file.image)?;
        let whole = IRect::sized(image.size().as_uvec2());
        let region = |(name, [x, y, width, height]): (String, [i32; 4])| match IRect::new(x, y, width, height)
        {
            area if !area.is_empty() && whole.intersection(area) == area => Ok((name, image.region(area))),
            _ => Err(format!(
                "the region `{name}` is not inside the image, which is {}x{}",
                whole.max.x, whole.max.y
            )),
        };
        let regions: Collection<Image> = file.regions.into_iter().map(region).collect::<Result<_, _>>()?;
        let cells = cut(&image, file.grid);
        let frame = |frame: &serde_json::Value| match frame.as_str() {
            Some(name) => regions.find(name).cloned(),
            None => (frame.as_u64().and_then(|cell| cells.get(usize::try_from(cell).ok()?)).cloned())
                .ok_or_else(|| format!("there is no cell {frame}: the grid has {}", cells.len())),
        };
        let animation = |file: &AnimationFile| {
            let frames: Vec<_> = file.frames.iter().map(frame).collect::<Result<_, _>>()?;
            let fps =
                Some(file.fps.unwrap_or(10.0)).filter(|&fps| fps > 0.0).ok_or("`fps` must be above 0")?;
            Ok(Animation { once: file.once, ..Animation::new(frames, fps).ok_or("it has no frames")? })
        };
        let animations = file.animations.iter().map(|(name, file)| {
            let named = |cause: String| format!("in the animation `{name}`: {cause}");
            Ok::<_, String>((name.clone(), animation(file).map_err(named)?))
        });
        let animations = animations.collect::<Result<_, _>>()?;
        Ok(Self(Arc::new(Sheet { image, cells, regions, animations })))
    }
}
