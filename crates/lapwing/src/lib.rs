//! Lapwing.

mod run;
pub mod testing;

pub use lapwing_core::*;
pub use lapwing_draw::*;
pub use lapwing_macros::{Assets, asset_folder, embedded_folder};
/// Files, pictures and flags outside a running game, for tools.
pub use lapwing_platform as platform;
pub use lapwing_platform::{Options, Renderer};
/// Tiled's files as plain data.
pub use lapwing_tiled as tiled;
pub use lapwing_world::*;
pub use run::Run;

/// All that most games use: `use lapwing::prelude::*`.
pub mod prelude {
    pub use serde::{Deserialize, Serialize};

    pub use crate::{
        AUTOSAVE, Album, Align, Anchor, Animation, ArrayMap, Asset, Assets, Blend, Body, Bus, Camera, Canvas,
        Collection, Color, Context, Controller, Data, Destination, Dialogue, DialogueBox, DialogueEvent,
        DrawWorld, Facing, Flags, Font, Frame, Game, IRect, IVec2, Image, Key, Load, LoadResult, Look, Menu,
        MouseButton, Options, OutlineFont, Panel, Playlist, Random, Rect, Run, SaveEvent, ScaleMode, Side,
        Smooth, Sound, Sprite, SpriteSheet, TextStyle, Theme, Tile, TileMap, Time, Timer, Touch, Transition,
        Vec2, Voice, World, WorldEvent, asset_folder, declared, embedded_folder, file, ivec2, named, vec2,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/storyboard.md")]
struct StoryboardPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/assets.md")]
struct AssetsPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/testing.md")]
struct TestingPage;
