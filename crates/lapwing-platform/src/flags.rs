use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lapwing_core::Script;

use crate::{Options, Renderer};

/// The command-line flags that any game can take, for a program that has arguments of its own as well.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Flags {
    /// Run with no window or sound device, as fast as possible, until the input ends
    #[arg(long)]
    headless: bool,
    /// Input to play, such as "enter right+up:30 wait:10 move:X,Y click:X,Y"
    #[arg(long, value_name = "STEPS")]
    input: Option<Script>,
    /// Save the last picture
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
    /// Print the game's state as JSON at the end
    #[arg(long)]
    report: bool,
    /// Draw with this renderer [default: in a window a real GPU if there is one, else the CPU]
    #[arg(long, value_parser = Renderer::parser())]
    renderer: Option<Renderer>,
    /// Keep saves in this folder
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
}

impl From<Flags> for Options {
    fn from(Flags { headless, input, screenshot, report, renderer, saves }: Flags) -> Self {
        Self {
            headless,
            input: input.unwrap_or_default(),
            screenshot,
            report,
            renderer,
            saves,
            ..Self::default()
        }
    }
}

impl Options {
    /// The options that the command line gives. After `--help` or a wrong call, the program exits.
    /// A page has no command line, and gets the defaults.
    pub fn from_args() -> Self {
        crate::system::command_line()
    }
}

impl Renderer {
    /// Reads `cpu` or `gpu` on a command line.
    #[doc(hidden)]
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(["cpu", "gpu"])
            .map(|name| if name == "cpu" { Self::Cpu } else { Self::Gpu })
    }
}
