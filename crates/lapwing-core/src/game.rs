use std::panic::Location;

use lapwing_draw::{Color, ScaleMode, UVec2};

use crate::saves::Schema;
use crate::story::{Node, Recipe};
use crate::{AssetList, Assets, Button, Context, Error, Files, Frame, Input, Memory, Story, declared};

/// What a platform needs to know of a game before it runs.
#[derive(Clone)]
#[non_exhaustive]
pub struct Settings {
    /// The name under which the game's saves are stored.
    pub id: String,
    /// The title of the window.
    pub title: String,
    /// The size of the screen in the game's units, which is also that of a headless picture.
    pub size: UVec2,
    /// How the screen is fitted to the window.
    pub scale: ScaleMode,
    /// The size of the window when it opens, in points. If not given, the screen's size times the
    /// largest whole number that suits the display.
    pub window: Option<UVec2>,
    /// Whether the window opens covering the display.
    pub fullscreen: bool,
    /// Where the assets are.
    pub files: Files,
}

/// A game before it runs: its settings, its first state and its frames.
pub struct Game<S = ()> {
    pub(crate) settings: Settings,
    pub(crate) state: S,
    pub(crate) input: Input,
    pub(crate) story: Story,
    pub(crate) schema: Schema<S>,
    pub(crate) nodes: Vec<Node<S>>,
    pub(crate) loading_screen: Option<Node<S>>,
    pub(crate) error_screen: Option<Node<S>>,
    pub(crate) preload: bool,
    pub(crate) background: Color,
}

impl<S: 'static> Game<S> {
    /// A game with a screen of 640 by 360. `id` must never change, since saves are stored under it:
    /// something like `com.example.cave`.
    pub fn new(id: &str, state: S) -> Self {
        let settings = Settings {
            id: id.to_owned(),
            title: id.rsplit('.').next().unwrap_or(id).to_owned(),
            size: UVec2::new(640, 360),
            scale: ScaleMode::default(),
            window: None,
            fullscreen: false,
            files: Memory::default().into(),
        };
        Self {
            settings,
            state,
            input: Input::new(),
            story: Story::new(),
            schema: Schema::default(),
            nodes: Vec::new(),
            loading_screen: None,
            error_screen: None,
            preload: false,
            background: Color::BLACK,
        }
    }

    /// Sets the title of the window.
    pub fn title(mut self, title: &str) -> Self {
        self.settings.title = title.to_owned();
        self
    }

    /// Sets the size of the screen in the game's units, and how it is fitted to the window.
    pub fn screen(mut self, width: u32, height: u32, scale: ScaleMode) -> Self {
        (self.settings.size, self.settings.scale) = (UVec2::new(width, height).max(UVec2::ONE), scale);
        self
    }

    /// Sets the size of the window when it opens, in points.
    pub fn window(mut self, width: u32, height: u32) -> Self {
        self.settings.window = Some(UVec2::new(width, height));
        self
    }

    /// Opens covering the display.
    pub fn fullscreen(mut self) -> Self {
        self.settings.fullscreen = true;
        self
    }

    /// Sets the colour under every frame, which is otherwise black.
    pub fn background(mut self, color: Color) -> Self {
        self.background = color;
        self
    }

    /// Says where the assets are: `asset_folder!("assets")`, or any [`Source`](crate::Source).
    pub fn assets(mut self, files: impl Into<Files>) -> Self {
        self.settings.files = files.into();
        self
    }

    /// Names an action, or gives a built-in one other buttons.
    pub fn action(mut self, name: &str, buttons: impl IntoIterator<Item = impl Into<Button>>) -> Self {
        self.input.bind(name, buttons);
        self
    }

    /// Sets whether the first finger on a touch screen also acts as the mouse. It does by default.
    pub fn touch_as_mouse(mut self, on: bool) -> Self {
        self.input.touch_as_mouse = on;
        self
    }

    /// Adds a frame at a dotted path. The first one added runs first.
    ///
    /// `build` is called when the frame is first needed and its assets are in. The type of its first
    /// argument says which those are: `()`, or a struct that derives [`Assets`]. It returns the frame,
    /// or a [`Result`](crate::Result) of it.
    #[track_caller]
    pub fn frame<A: Assets, F: Frame<S>>(
        self,
        path: &str,
        build: impl FnMut(A, &mut Context<S>) -> F + 'static,
    ) -> Self {
        self.add(path, (|_: &Context<S>| declared::<A>(), build))
    }

    /// Adds a frame whose assets depend on the game's state, or on the value handed to it.
    ///
    /// `list` is called before each visit, and the frame is built anew if the list has changed. It is
    /// also called ahead of time, with no value, to prefetch.
    #[track_caller]
    pub fn frame_with<L: AssetList, F: Frame<S>>(
        self,
        path: &str,
        list: impl Fn(&Context<S>) -> L + 'static,
        build: impl FnMut(L::Loaded, &mut Context<S>) -> F + 'static,
    ) -> Self {
        self.add(path, (list, build))
    }

    /// Makes the frame added last a resource frame. The game waits for its assets before any other
    /// frame's start to load, and keeps them to the end.
    #[track_caller]
    pub fn resource(self) -> Self {
        self.mark_last(|node| node.resource = true)
    }

    /// Makes the frame added last transient. It is released whenever it stops, and lets go of its assets.
    #[track_caller]
    pub fn transient(self) -> Self {
        self.mark_last(|node| node.transient = true)
    }

    /// Loads the assets of all frames before play, and keeps them.
    pub fn preload_all_frames(mut self) -> Self {
        self.preload = true;
        self
    }

    /// Replaces the loading screen by a frame that shows [`Loader::progress`](crate::Loader::progress).
    /// Its own assets load before all others.
    pub fn loading_screen<A: Assets, F: Frame<S>>(
        mut self,
        build: impl FnMut(A, &mut Context<S>) -> F + 'static,
    ) -> Self {
        self.loading_screen = Some(Node::new((|_: &Context<S>| declared::<A>(), build)));
        self
    }

    /// Replaces the error screen by a frame that shows [`Loader::error`](crate::Loader::error), and
    /// may call [`Story::retry`].
    pub fn error_screen<A: Assets, F: Frame<S>>(
        mut self,
        build: impl FnMut(A, &mut Context<S>) -> F + 'static,
    ) -> Self {
        self.error_screen = Some(Node::new((|_: &Context<S>| declared::<A>(), build)));
        self
    }

    /// The settings so far.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    #[track_caller]
    fn add(mut self, path: &str, recipe: impl Recipe<S> + 'static) -> Self {
        match self.story.tree.add(path) {
            Ok(()) => self.nodes.push(Node::new(recipe)),
            Err(message) => self.story.fail(Error::Mistake { at: Location::caller(), message }),
        }
        self
    }

    #[track_caller]
    fn mark_last(mut self, mark: fn(&mut Node<S>)) -> Self {
        let message = "this marks the frame added last, so it must come after one".into();
        match self.nodes.last_mut() {
            Some(node) => mark(node),
            None => self.story.fail(Error::Mistake { at: Location::caller(), message }),
        }
        self
    }
}
