//! Testing a game with no window, GPU or sound device.
//!
//! ```
//! use lapwing::{prelude::*, testing::Harness};
//!
//! struct Counter;
//!
//! impl Frame<u32> for Counter {
//!     fn update(&mut self, cx: &mut Context<u32>) {
//!         cx.state += u32::from(cx.input.pressed("confirm"));
//!     }
//!     fn draw(&self, count: &u32, canvas: &mut Canvas) {
//!         canvas.text(format!("Pressed {count} times"), (8.0, 8.0));
//!     }
//! }
//!
//! let mut game = Harness::new(Game::new("com.example.counter", 0).frame("count", |(), _| Counter));
//! game.play("enter wait:30 space");
//! assert_eq!(game.texts(), ["Pressed 2 times"]);
//! ```

mod ear;
mod harness;
mod maps;
mod pictures;

pub use ear::SAMPLE_RATE;
pub use harness::Harness;
pub use maps::check_maps;
pub use pictures::{Difference, assert_picture};
