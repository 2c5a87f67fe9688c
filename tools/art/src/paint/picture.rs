//! A grid of pixels, and what is done to one as a whole.

use super::{CLEAR, Color, INK, SHADOW};

/// A picture. Reading outside it gives clear pixels, and drawing outside it does nothing.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Color>,
}

impl Picture {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![CLEAR; (width * height) as usize] }
    }

    pub fn from_fn(width: i32, height: i32, mut color: impl FnMut(i32, i32) -> Color) -> Self {
        Self { width, height, pixels: (0..width * height).map(|i| color(i % width, i / width)).collect() }
    }

    /// Reads rows of letters, parted by white space. A dot is clear.
    pub fn from_text(rows: &str, key: &[(char, Color)]) -> Self {
        let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged rows in a drawing");
        Self::from_fn(rows[0].len() as i32, rows.len() as i32, |x, y| {
            match rows[y as usize][x as usize] as char {
                '.' => CLEAR,
                letter => key.iter().find(|entry| entry.0 == letter).expect("every letter is in the key").1,
            }
        })
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        (x >= 0 && y >= 0 && x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Color {
        self.index(x, y).map_or(CLEAR, |i| self.pixels[i])
    }

    /// Lays one pixel over what is there.
    pub fn dot(&mut self, x: i32, y: i32, color: Color) {
        if let Some(i) = self.index(x, y) {
            self.pixels[i] = color.over(self.pixels[i]);
        }
    }

    /// Lays a computed colour over each pixel of an area; `color` gets offsets from the area's corner.
    pub fn fill(&mut self, [left, top, width, height]: [i32; 4], mut color: impl FnMut(i32, i32) -> Color) {
        for y in 0..height {
            for x in 0..width {
                self.dot(left + x, top + y, color(x, y));
            }
        }
    }

    pub fn stamp(&mut self, other: &Self, x: i32, y: i32) {
        self.fill([x, y, other.width, other.height], |x, y| other.get(x, y));
    }

    /// Stamps a drawing in letters; see [`Picture::from_text`].
    pub fn text(&mut self, x: i32, y: i32, rows: &str, key: &[(char, Color)]) {
        self.stamp(&Self::from_text(rows, key), x, y);
    }

    /// A copy with every pixel passed through `color`.
    pub fn map(&self, mut color: impl FnMut(i32, i32, Color) -> Color) -> Self {
        Self::from_fn(self.width, self.height, |x, y| color(x, y, self.get(x, y)))
    }

    pub fn mirrored(&self) -> Self {
        self.map(|x, y, _| self.get(self.width - 1 - x, y))
    }

    /// Rings the solid pixels with a dark shade of the colour that the ring touches.
    pub fn outlined(&self) -> Self {
        self.map(|x, y, here| {
            let touched = [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|(dx, dy)| self.get(x + dx, y + dy));
            match touched.into_iter().find(|color| color.is_solid()) {
                Some(color) if !here.is_solid() => color.mix(INK, 0.78),
                _ => here,
            }
        })
    }

    /// Outlines the picture and stands it on an oval shadow that touches its bottom edge.
    pub fn grounded(&self, shadow_width: f32, shadow_height: f32) -> Self {
        let mut picture = Self::new(self.width, self.height);
        let (rx, ry) = (shadow_width / 2.0, shadow_height / 2.0);
        picture.oval([self.width as f32 / 2.0, self.height as f32 - ry, rx, ry], SHADOW);
        picture.stamp(&self.outlined(), 0, 0);
        picture
    }

    pub fn rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|color| color.0).collect()
    }
}
