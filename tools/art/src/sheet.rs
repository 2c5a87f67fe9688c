//! Sprite sheets: a picture, and the JSON that names its parts.

use crate::asset::{Asset, Files};
use crate::paint::Picture;

/// A sheet under construction. Cells fill the grid in row-major order.
pub struct Sheet {
    cell: (i32, i32),
    columns: i32,
    cells: i32,
    parts: Vec<(i32, i32, Picture)>,
    regions: Vec<String>,
    animations: Vec<String>,
}

/// Whether an animation repeats.
#[derive(PartialEq, Clone, Copy)]
pub enum Play {
    Loop,
    Once,
}

impl Sheet {
    pub fn new(cell: (i32, i32), columns: i32) -> Self {
        Self { cell, columns, cells: 0, parts: Vec::new(), regions: Vec::new(), animations: Vec::new() }
    }

    /// Adds cells and returns their numbers.
    pub fn cells(&mut self, pictures: impl IntoIterator<Item = Picture>) -> Vec<i32> {
        let first = self.cells;
        for picture in pictures {
            let (x, y) = self.next_cell();
            self.parts.push((x, y, picture));
        }
        (first..self.cells).collect()
    }

    /// Adds a cell that is also a named region.
    pub fn named(&mut self, name: &str, picture: Picture) {
        let at = self.next_cell();
        self.region(name, at, picture);
    }

    /// Adds a named picture of any size, at a place that no cell takes.
    pub fn region(&mut self, name: &str, (x, y): (i32, i32), picture: Picture) {
        self.regions.push(format!(r#""{name}": [{x}, {y}, {}, {}]"#, picture.width, picture.height));
        self.parts.push((x, y, picture));
    }

    pub fn animation(&mut self, name: &str, frames: &[i32], fps: u32, play: Play) {
        let once = play == Play::Once;
        self.animations.push(format!(r#""{name}": {{"frames": {frames:?}, "fps": {fps}, "once": {once}}}"#));
    }

    /// Has the animation that was added last tell the game when it reaches a frame.
    pub fn cue(&mut self, frame: usize, event: &str) {
        if let Some(animation) = self.animations.last_mut() {
            animation.insert_str(animation.len() - 1, &format!(r#", "events": {{"{frame}": "{event}"}}"#));
        }
    }

    fn next_cell(&mut self) -> (i32, i32) {
        let number = self.cells;
        self.cells += 1;
        (number % self.columns * self.cell.0, number / self.columns * self.cell.1)
    }

    /// `NAME.png` and `NAME.sheet.json`.
    pub fn files(self, name: &str) -> Files {
        let (width, height) = self.cell;
        let bottom = self.parts.iter().map(|(_, y, part)| y + part.height).max().unwrap_or(0);
        let mut picture = Picture::new(self.columns * width, (bottom + height - 1) / height * height);
        for (x, y, part) in &self.parts {
            picture.stamp(part, *x, *y);
        }
        let mut fields = vec![format!(r#""image": "{name}.png""#), format!(r#""grid": [{width}, {height}]"#)];
        for (key, entries) in [("regions", self.regions), ("animations", self.animations)] {
            if !entries.is_empty() {
                fields.push(format!("\"{key}\": {{\n    {}\n  }}", entries.join(",\n    ")));
            }
        }
        let json = format!("{{\n  {}\n}}\n", fields.join(",\n  "));
        vec![
            (format!("{name}.png"), Asset::Picture(picture)),
            (format!("{name}.sheet.json"), Asset::Text(json)),
        ]
    }
}
