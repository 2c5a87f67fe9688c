//! The engine as a game sees it, one module a topic.

mod ui;
