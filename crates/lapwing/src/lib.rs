//! A 2D game engine for games made of scenes and linked tile maps. One program runs in a window, in a
//! browser canvas, and headless in a test.
//!
//! Its goals, in order: right by default; pleasant to write games in; fast; small.
//!
//! A [`Game`] is a tree of [`Frame`]s, each built once its [`Assets`](trait@Assets) are in. A frame
//! changes things through its [`Context`] and shows them on a [`Canvas`]. A [`World`] walks a player
//! through Tiled maps and their doors. [`testing`] plays a game with no window.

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
    pub use lapwing_core::{AnimationEvent, Animator};
    pub use lapwing_world::{Actors, BodyId, Faced, Layers, Pad, Platformer, Shape};
    pub use serde::{Deserialize, Serialize};

    pub use crate::{
        AUTOSAVE, Album, Align, Anchor, Animation, ArrayMap, Asset, Assets, Blend, Body, Bus, Camera, Canvas,
        Collection, Color, Context, Controller, Cutscene, Data, Destination, Dialogue, DialogueBox,
        DialogueEvent, DrawWorld, Facing, Flags, Font, Frame, Game, IRect, IVec2, Image, Key, Load,
        LoadResult, Look, Menu, MouseButton, Options, OutlineFont, Panel, Playlist, Random, Rect, Run,
        SaveEvent, ScaleMode, Side, Smooth, Sound, Sprite, SpriteSheet, TextStyle, Theme, Tile, TileMap,
        Time, Timer, Touch, Transition, Vec2, Voice, World, WorldEvent, asset_folder, declared,
        embedded_folder, file, ivec2, named, vec2,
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

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/drawing.md")]
struct DrawingPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/maps.md")]
struct MapsPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/worlds.md")]
struct WorldsPage;
