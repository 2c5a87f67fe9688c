//! Nothing is left behind, however long a game runs.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use lapwing::Memory;
use lapwing::prelude::*;
use lapwing::testing::Harness;

use crate::story_probe::png;

thread_local! {
    /// The bytes that this thread has taken and not given back. Each test has a thread of its own.
    static LIVE: Cell<isize> = const { Cell::new(0) };
}

pub fn live_bytes() -> isize {
    LIVE.get()
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged, and counting allocates nothing.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE.set(LIVE.get() + layout.size() as isize);
        // SAFETY: the caller's promises are those that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size() as isize);
        // SAFETY: the block came from `System`, through `alloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Shows its file, and the screen before it.
struct Show(Image, Option<Image>);

impl Frame for Show {
    fn draw(&self, (): &(), canvas: &mut Canvas) {
        self.1.iter().for_each(|last| canvas.background(last));
        canvas.sprite(&self.0, (0.0, 0.0));
    }
}

#[test]
fn ten_thousand_switches_and_restarts_leave_nothing_behind() {
    let paths = ["home", "level.one", "level.two", "pause", "spare"];
    let mut game = Game::new("org.lapwing.test", ())
        .screen(16, 16, ScaleMode::Fit)
        .assets(Memory::new(paths.map(|path| (path, png(4, 4)))));
    for path in paths {
        let show =
            move |image, cx: &mut Context| Show(image, cx.story.last_screen().filter(|_| path != "home"));
        game = game.frame_with(path, move |_| file(path), show).transient();
    }
    let mut game = Harness::new(game);
    // Five switches and a restart, with a key held throughout and a load that is left.
    let mut rounds = |count: u32| {
        for _ in 0..count {
            game.press(Key::X).cx().story.jump("spare");
            game.tick(1).cx().story.jump("level.one").with(vec![0u8; 100]).transition(Transition::iris(0.03));
            game.tick(2).picture();
            game.cx().story.push("pause");
            game.tick(2).cx().story.pop();
            game.tick(1).cx().story.restart();
            game.tick(1).release(Key::X).cx().story.jump("home");
            game.tick(3).picture();
        }
        game.forget_reads();
        (live_bytes(), game.cx().assets.count(), game.textures())
    };
    let (bytes, assets, textures) = rounds(50);
    let after = rounds(1700);
    assert_eq!((after.1, after.2), (assets, textures));
    // A table may grow once more, but a leak of one byte a switch is ten thousand.
    assert!(after.0 - bytes < 2000, "{} bytes more", after.0 - bytes);
}
