use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use lapwing_draw::{IRect, IVec2, Image};
use serde::Deserialize;

use crate::{Animation, Asset, Clip, Collection, Load, LoadResult};

/// An image cut into numbered cells, named regions and named animations.
///
/// `sheet[3]` is a cell and `sheet["door"]` a region; both panic, with the nearest name, if there is
/// none. As an asset it is a JSON file, in which only `image` must be given:
///
/// ```json
/// { "image": "hero.png", "grid": [16, 24],
///   "regions": { "portrait": [0, 96, 32, 32] },
///   "animations": { "walk": { "frames": [0, 1, 2, "portrait"], "fps": 8, "once": false,
///                             "events": { "1": "footstep" } } } }
/// ```
///
/// An event is keyed by its place in `frames`, from 0. Animations named `walk_up`, `walk_left` and so
/// on make up one [`Clip`].
#[derive(Clone, Debug)]
pub struct SpriteSheet(Arc<Sheet>);

#[derive(Clone, Debug)]
struct Sheet {
    image: Image,
    cells: Vec<Image>,
    regions: Collection<Image>,
    animations: Collection<Animation>,
    clips: Collection<Clip>,
    still: Clip,
}

impl SpriteSheet {
    /// The most cells that a sheet is cut into.
    pub const MAX_CELLS: usize = 1 << 20;

    /// An image cut into cells of this size, numbered row by row from 0.
    pub fn grid(image: &Image, cell: impl Into<IVec2>) -> Self {
        Self::new(image.clone(), cut(image, cell.into()), Collection::default(), Collection::default())
    }

    /// The same sheet with one more animation, a loop of these cells.
    ///
    /// # Panics
    /// If there are no cells, or the sheet lacks one of them.
    #[track_caller]
    pub fn animated(self, name: &str, cells: impl IntoIterator<Item = usize>, fps: f32) -> Self {
        let frames: Option<Vec<_>> = cells.into_iter().map(|cell| self.cells().get(cell).cloned()).collect();
        let Some(animation) = frames.and_then(|frames| Animation::new(frames, fps)) else {
            panic!(
                "the animation `{name}` needs at least one cell, and none past the sheet's {}",
                self.cells().len()
            );
        };
        self.with_animation(name, animation)
    }

    /// The same sheet with one more animation, or with another under that name.
    pub fn with_animation(self, name: &str, animation: Animation) -> Self {
        let Sheet { image, cells, regions, animations, .. } = Arc::unwrap_or_clone(self.0);
        let all = animations.iter().chain([(name, &animation)]);
        Self::new(image, cells, regions, all.map(|(name, own)| (name.to_owned(), own.clone())).collect())
    }

    fn new(
        image: Image,
        cells: Vec<Image>,
        regions: Collection<Image>,
        animations: Collection<Animation>,
    ) -> Self {
        let still = Clip::new("", &Animation::of([cells.first().unwrap_or(&image).clone()].into(), 1.0));
        Self(Arc::new(Sheet { image, cells, regions, clips: Clip::all(&animations), animations, still }))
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

    /// The clips that its animations make up.
    pub fn clips(&self) -> &Collection<Clip> {
        &self.0.clips
    }

    /// The clip of this name.
    ///
    /// # Panics
    /// With the nearest name, if there is none.
    #[track_caller]
    pub fn clip(&self, name: &str) -> &Clip {
        &self.0.clips[name]
    }

    /// Its first cell, or else its whole image, as a clip.
    pub fn still(&self) -> &Clip {
        &self.0.still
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
    #[serde(default)]
    events: BTreeMap<usize, String>,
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
            let (count, mut animation) =
                (frames.len(), Animation::new(frames, fps).ok_or("it has no frames")?);
            for (&frame, name) in &file.events {
                if frame >= count {
                    return Err(format!(
                        "the event `{name}` is on frame {frame}, but the last is {}",
                        count - 1
                    ));
                }
                animation = animation.event(frame, name);
            }
            Ok(if file.once { animation.once() } else { animation })
        };
        let animations = file.animations.iter().map(|(name, file)| {
            let named = |cause: String| format!("in the animation `{name}`: {cause}");
            Ok::<_, String>((name.clone(), animation(file).map_err(named)?))
        });
        let animations = animations.collect::<Result<_, _>>()?;
        Ok(Self::new(image, cells, regions, animations))
    }
}
