//! What a screen of 5,000 glyphs costs the canvas. Run it with `cargo bench -p lapwing-draw`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fmt::Write;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use lapwing_draw::{Canvas, Color, Font, FontError, Moment, OutlineFont, TextStyle, Viewport};

const FRAMES: usize = 500;
const LINES: usize = 50;

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code)]
// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Ordering::Relaxed);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Prints the median time of a frame, and its mean number of allocations.
fn measure(name: &str, style: &TextStyle, changing: bool) {
    let words = "The quick brown fox jumps over the lazy dog, and five wizards box quickly. Pack my red case with jugs of mead, Joseph!";
    let mut canvas = Canvas::new((1400, 1000));
    let (mut line, mut times) = (String::with_capacity(256), Vec::with_capacity(FRAMES * 2));
    let (mut quads, mut before) = (0, 0);
    for frame in 0..FRAMES * 2 {
        if frame == FRAMES {
            times.clear();
            before = ALLOCATIONS.load(Ordering::Relaxed);
        }
        let start = Instant::now();
        canvas.begin(Viewport::exact((1400, 1000)), Moment::default());
        for row in 0..LINES {
            line.clear();
            let number = if changing { frame * LINES + row } else { row };
            write!(line, "{number:06} {words}").expect("a string takes any text");
            canvas.text(&line, (4.0, row as f32 * 19.0)).style(style);
        }
        quads = black_box(canvas.finish()).quads().len();
        times.push(start.elapsed());
    }
    let allocations = (ALLOCATIONS.load(Ordering::Relaxed) - before) as f32 / FRAMES as f32;
    times.sort();
    let (text, ms) = (if changing { "all new" } else { "unchanged" }, times[FRAMES / 2].as_secs_f32() * 1e3);
    println!("{name:<20} {text:<10} {quads:>6} {ms:>9.3} {allocations:>12.1}");
}

fn main() -> Result<(), FontError> {
    let dejavu = Font::from(OutlineFont::from_bytes(dejavu::sans::regular())?);
    println!("{:<20} {:<10} {:>6} {:>9} {:>12}", "font", "text", "quads", "ms/frame", "allocations");
    for (name, font) in [("built-in", Font::default()), ("TrueType", dejavu)] {
        let style = TextStyle { font, ..TextStyle::default() };
        measure(name, &style, false);
        measure(name, &style, true);
        measure(
            &format!("{name}, outlined"),
            &TextStyle { outline: Some((Color::BLACK, 1.0)), ..style },
            false,
        );
    }
    Ok(())
}
