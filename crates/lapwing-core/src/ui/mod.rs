//! Menus and their widgets, panels and anchors.

mod anchor;
mod editor;
mod items;
mod layout;
mod menu;
mod order;
mod paint;
mod panel;
mod pointer;
mod steer;
mod theme;

pub use anchor::Anchor;
pub use menu::Menu;
pub use panel::Panel;
pub use theme::Theme;
