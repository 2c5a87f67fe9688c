//! The engine as a game sees it, one module a topic.

mod actors;
mod dialogue;
mod input;
mod loading_kinds;
mod loading_order;
mod loading_screens;
mod loading_sources;
mod saves;
mod sound;
mod story_lingering;
mod story_memory;
mod story_moves;
mod story_probe;
mod story_random;
mod story_transitions;
mod ui;
mod world;
