//! Draws lists on targets, with all that they show.

use std::sync::Arc;

use glam::UVec2;
use lapwing_draw::{Content, DrawList, IRect, Pixels, Shapes, Texture};

use crate::device::{Gpu, extent, rows, texel};
use crate::pipelines::Mixing;
use crate::quads::{Art, Batcher};
use crate::recorder::{Brush, Recorder, Target};
use crate::sheets::{Role, SheetId};
use crate::textures::{Home, Piece, Place, Textures};
use crate::tiles::Tiles;

/// An off-screen layer with no longer side is moved into the atlas, so that many share a draw call.
const SMALL_LAYER: u32 = 256;

pub(crate) struct Painter {
    pub recorder: Recorder,
    pub batcher: Batcher,
    pub textures: Textures,
    tiles: Tiles,
    /// Those of the present list's textures.
    places: Vec<Place>,
    /// Textures to put on the GPU, last first. It stands in for recursion, as layers nest without limit.
    wanted: Vec<Arc<Texture>>,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        let (batcher, textures, tiles) = Default::default();
        Self {
            recorder: Recorder::new(gpu),
            batcher,
            textures,
            tiles,
            places: Vec::new(),
            wanted: Vec::new(),
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.recorder.gpu
    }

    /// The memory of all images, targets and cells.
    pub fn bytes(&self) -> u64 {
        self.recorder.sheets.bytes() + self.tiles.bytes()
    }

    /// Frees what has died, and puts all that `list` shows on the GPU.
    pub fn next_frame(&mut self, list: &DrawList) {
        self.recorder.next_frame(list.quads().len());
        self.tiles.next_frame();
        self.textures.sweep(&mut self.recorder.sheets);
        self.want(list);
        self.fetch_wanted();
        self.textures.drop_empty_pages(&mut self.recorder.sheets);
    }

    pub fn upload(&mut self, texture: &Arc<Texture>) {
        if self.gpu().check().is_ok() {
            self.wanted.push(texture.clone());
            self.fetch_wanted();
            if self.recorder.has_work() {
                self.recorder.submit(|_| {});
            }
        }
    }

    /// Starts on a target, and fills it with a colour.
    pub fn begin(&mut self, target: Target, color: u32) {
        self.batcher.reset();
        self.recorder.begin(target, color);
    }

    /// Draws a piece of a list whose textures are on the GPU. The piece is still the target afterwards.
    pub fn paint(&mut self, list: &DrawList, piece: Piece) {
        self.recorder.end();
        let view = self.recorder.sheets.view(piece.sheet).clone();
        self.begin(Target { view, origin: piece.area.min, is_surface: false }, list.background());
        self.commands(list, piece.area);
    }

    /// Runs a list's commands within an area of the target.
    pub fn commands(&mut self, list: &DrawList, area: IRect) {
        let Self { recorder, batcher, textures, tiles, places, .. } = self;
        places.clear();
        places.extend(list.textures().iter().map(|texture| textures.place(texture)));
        let pieces = |index: usize| textures.pieces(&list.textures()[index]);
        for command in list.commands() {
            let brush = Brush { clip: command.clip.intersection(area), mixing: mixing(list, command.blend) };
            match &command.shapes {
                _ if brush.clip.is_empty() => {}
                Shapes::Quads(range) => {
                    batcher.draw(
                        recorder,
                        brush,
                        Art { places, pieces: &pieces },
                        &list.quads()[range.clone()],
                    );
                }
                Shapes::Tiles(index) => tiles.draw(recorder, batcher, textures, brush, &list.tiles()[*index]),
            }
        }
    }

    /// Draws a whole list on sheets of its own.
    pub fn paint_apart(&mut self, list: &DrawList) -> Home {
        let home = Home::own(&self.recorder.gpu, &mut self.recorder.sheets, list.size(), Role::Target);
        home.pieces().iter().for_each(|&piece| self.paint(list, piece));
        home
    }

    /// Notes those of a list's textures that are not on the GPU.
    fn want(&mut self, list: &DrawList) {
        let tilesets = list.tiles().iter().map(|draw| draw.layer.tileset());
        let art =
            tilesets.filter(|tileset| !self.tiles.knows(tileset)).flat_map(|tileset| tileset.textures());
        let missing =
            list.textures().iter().chain(art).filter(|texture| self.textures.home(texture).is_none());
        self.wanted.extend(missing.cloned());
    }

    fn fetch_wanted(&mut self) {
        while let Some(texture) = self.wanted.pop() {
            let home = match texture.content() {
                _ if self.textures.home(&texture).is_some() => continue,
                Content::Pixels(pixels) => self.store(pixels),
                Content::Drawn(list) => {
                    let others = self.wanted.len();
                    self.want(list);
                    if self.wanted.len() > others {
                        self.wanted.insert(others, texture);
                        continue;
                    }
                    self.draw_layer(list)
                }
            };
            self.textures.insert(&texture, home);
        }
    }

    fn store(&mut self, pixels: &Pixels) -> Home {
        let Recorder { gpu, sheets, .. } = &mut self.recorder;
        let size = pixels.size();
        let home = self
            .textures
            .share(gpu, sheets, size)
            .unwrap_or_else(|| Home::own(gpu, sheets, size, Role::Image));
        let write = |area: IRect, sheet: SheetId, at: UVec2| {
            let index = |pixel: glam::IVec2| pixel.y as usize * size.x as usize + pixel.x as usize;
            if !area.is_empty() {
                let data = bytemuck::cast_slice(&pixels.data()[index(area.min)..=index(area.max - 1)]);
                gpu.queue.write_texture(
                    texel(sheets.view(sheet), at),
                    data,
                    rows(0, size.x * 4),
                    extent(area.size()),
                );
            }
        };
        match &home {
            Home::Atlas(place, _) => write(IRect::sized(size), place.sheet, place.corner()),
            _ => home.pieces().iter().for_each(|piece| write(piece.area, piece.sheet, UVec2::ZERO)),
        }
        home
    }

    fn draw_layer(&mut self, list: &DrawList) -> Home {
        let mut home = self.paint_apart(list);
        let recorder = &mut self.recorder;
        if let Home::Own(piece) = home
            && list.size().max_element() <= SMALL_LAYER
            && let Some(shared) = self.textures.share(&recorder.gpu, &mut recorder.sheets, list.size())
        {
            recorder.copy(piece.area, shared.place().sheet, shared.place().corner());
            recorder.sheets.release(piece.sheet);
            home = shared;
        }
        recorder.end();
        home
    }
}

/// How a blend mode is carried out in this list.
pub(crate) fn mixing(list: &DrawList, blend: lapwing_draw::Blend) -> Mixing {
    Mixing::of(blend, list.background() >> 24 == 255)
}
