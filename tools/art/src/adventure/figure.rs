//! People. Heads and coats are drawn by the pixel; limbs are posed.

use crate::paint::*;
use crate::sheet::{Play, Sheet};

pub const DIRECTIONS: [&str; 4] = ["down", "up", "left", "right"];

/// A head and coat of 12x18 from three sides, and the colours of the arms.
pub struct Figure {
    pub front: Picture,
    pub back: Picture,
    pub side: Picture,
    pub coat: Ramp,
    pub skin: Color,
}

impl Figure {
    /// One picture. `stride` is -1, 0 or 1 by which foot leads, and `dip` lowers the body.
    pub fn pose(&self, direction: &str, stride: i32, dip: i32, blink: bool) -> Picture {
        let (trunk, side_on) = match direction {
            "down" => (&self.front, false),
            "up" => (&self.back, false),
            "right" => (&self.side, true),
            _ => return self.pose("right", stride, dip, blink).mirrored(),
        };
        let mut picture = Picture::new(16, 24);
        for (side, shade) in [(1, 0), (-1, 1)] {
            let (x, bottom, toe) = match side_on {
                true => (
                    7 + side * stride * 3 + i32::from(stride == 0) * side.max(0),
                    22 - i32::from(side * stride < 0),
                    1,
                ),
                false => (7 + side * 2, 22 - i32::from(side * stride > 0) * 2, 0),
            };
            picture.rect([x, 18, 2, bottom - 18], CREAM[2 + shade]);
            picture.rect([x, bottom - 1, 2, 1], WOOD[2 + shade]);
            picture.rect([x, bottom, 2 + toe, 1], WOOD[1 + shade]);
        }
        let trunk = trunk.map(|_, y, color| if blink && y == 8 && color == INK { self.skin } else { color });
        picture.stamp(&trunk, 2, 1 + dip);
        if side_on {
            let arm = [".BB .B. ss.", ".BB .BB .ss", ".BB.. ..BB. ...ss"][(stride + 1) as usize];
            picture.text(6 + stride.min(0), 14 + dip, arm, &[('B', self.coat[2]), ('s', self.skin)]);
        } else {
            for (x, side) in [(3, 1), (12, -1)] {
                let length = 2 + side * stride;
                picture.rect([x, 14 + dip, 1, length], self.coat[(3 + side) as usize]);
                picture.rect([x, 14 + dip + length, 1, 2], self.skin);
            }
        }
        picture.grounded(12.0, 4.0)
    }

    /// A row for each direction: four steps, then a breath and a blink.
    pub fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::new((16, 24), 6);
        for direction in DIRECTIONS {
            let poses =
                [(0, 0, false), (1, 1, false), (0, 0, false), (-1, 1, false), (0, 1, false), (0, 0, true)];
            let cells =
                sheet.cells(poses.map(|(stride, dip, blink)| self.pose(direction, stride, dip, blink)));
            let idle = [0, 0, 0, 0, 4, 4, 4, 0, 0, 5, 0, 4, 4, 4].map(|pose| cells[pose]);
            sheet.animation(&format!("idle_{direction}"), &idle, 5, Play::Loop);
            sheet.animation(
                &format!("walk_{direction}"),
                &[1, 2, 3, 0].map(|pose| cells[pose]),
                8,
                Play::Loop,
            );
        }
        sheet
    }
}
