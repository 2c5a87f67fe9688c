//! Turns quads into instances, in as few draw calls as their sheets allow.

use glam::IVec2;
use lapwing_draw::{IRect, Quad};
use wgpu::WriteOnly;

use crate::overlap::Stack;
use crate::recorder::{Brush, Recorder};
use crate::sheets::{SLOTS, SheetId};
use crate::textures::{Piece, Place};
use crate::uniforms::{Instance, InstanceBytes};

/// Where the textures of some quads are.
#[derive(Clone, Copy)]
pub(crate) struct Art<'a> {
    /// By [`Quad::texture`].
    pub places: &'a [Place],
    /// The pieces of a texture that is [cut](Place::CUT).
    pub pieces: &'a dyn Fn(usize) -> &'a [Piece],
}

#[derive(Debug, Default)]
pub(crate) struct Batcher {
    slots: Slots,
    stack: Stack,
}

impl Batcher {
    /// Forgets the sheets in use, one of which may be the next target.
    pub fn reset(&mut self) {
        self.slots.clear();
    }

    pub fn draw(&mut self, recorder: &mut Recorder, brush: Brush, art: Art, quads: &[Quad]) {
        if !brush.mixing.reads_backdrop() {
            return self.in_order(recorder, brush, art, quads);
        }
        let mut stack = std::mem::take(&mut self.stack);
        for round in stack.rounds(quads, brush.clip) {
            let clip = round.iter().fold(IRect::default(), |all, quad| all.union(quad.area));
            recorder.copy_backdrop(clip);
            for quad in round {
                self.in_order(recorder, Brush { clip, ..brush }, art, &quads[quad.index..=quad.index]);
            }
        }
        self.stack = stack;
    }

    fn in_order(&mut self, recorder: &mut Recorder, brush: Brush, art: Art, mut quads: &[Quad]) {
        while !quads.is_empty() {
            let (most, slots) = (quads.len().min(Recorder::MOST_INSTANCES), &self.slots);
            let mut done =
                recorder.instances(brush, slots.sheets, most, |room| convert(quads, art.places, slots, room));
            if done < most
                && let Some(texture) = quads[done].texture()
            {
                let place = art.places[texture];
                if place.is_cut() {
                    self.in_pieces(recorder, brush, &quads[done], (art.pieces)(texture));
                    done += 1;
                } else {
                    self.slots.admit(place.sheet);
                }
            }
            quads = &quads[done..];
        }
    }

    /// Draws a quad once for each piece that its source reaches. The shader leaves out the rest.
    pub fn in_pieces(&mut self, recorder: &mut Recorder, brush: Brush, quad: &Quad, pieces: &[Piece]) {
        let [x, y, width, height] = quad.source.map(i32::from);
        let source = IRect { min: IVec2::new(x, y), max: IVec2::new(x + width, y + height) };
        for piece in pieces.iter().filter(|piece| !piece.area.intersection(source).is_empty()) {
            let instance = Instance::new(quad, piece.place().offset, self.slots.admit(piece.sheet));
            recorder.instance(brush, self.slots.sheets, instance);
        }
    }
}

/// Fills `room` as far as the first quad whose sheet has no slot, and returns how far that is.
fn convert(quads: &[Quad], places: &[Place], slots: &Slots, room: WriteOnly<[InstanceBytes]>) -> usize {
    let most = room.len();
    for (done, (quad, bytes)) in quads.iter().zip(room).enumerate() {
        let (offset, slot) = match quad.texture().map(|texture| places[texture]) {
            None => ([0; 2], 0),
            Some(place) => match slots.find(place.sheet) {
                Some(slot) => (place.offset, slot),
                None => return done,
            },
        };
        bytes.write(bytemuck::cast(Instance::new(quad, offset, slot)));
    }
    most
}

/// The sheets that the present draw call reads.
#[derive(Debug, Default)]
struct Slots {
    sheets: [SheetId; SLOTS],
    count: u8,
    /// By sheet.
    slots: Vec<Option<u8>>,
}

impl Slots {
    #[inline]
    fn find(&self, sheet: SheetId) -> Option<u8> {
        *self.slots.get(sheet.0 as usize)?
    }

    /// The slot of a sheet. When all are taken, the others lose theirs.
    fn admit(&mut self, sheet: SheetId) -> u8 {
        self.find(sheet).unwrap_or_else(|| {
            if usize::from(self.count) == SLOTS {
                self.clear();
            }
            let (slot, index) = (self.count, sheet.0 as usize);
            self.slots.resize(self.slots.len().max(index + 1), None);
            (self.sheets[usize::from(slot)], self.slots[index], self.count) = (sheet, Some(slot), slot + 1);
            slot
        })
    }

    fn clear(&mut self) {
        for sheet in &mut self.sheets[..std::mem::take(&mut self.count).into()] {
            self.slots[std::mem::take(sheet).0 as usize] = None;
        }
    }
}
