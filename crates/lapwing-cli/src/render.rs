use std::path::PathBuf;

use clap::Args;
use lapwing::platform::{render, save_png};
use lapwing::{Canvas, DrawWorld, Error, Pixels, Renderer, Result, Scene, UVec2};

use crate::files::{Config, load};

#[derive(Args)]
pub struct Render {
    /// A map or a .world file
    map: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Draw with this renderer
    #[arg(long, value_parser = Renderer::parser(), default_value = "cpu")]
    renderer: Renderer,
}

impl Render {
    pub fn run(self) -> Result {
        let scene: Scene = load(&Config::default().source()?, &self.map)?;
        scene
            .maps
            .iter()
            .flat_map(|(_, map)| map.warnings())
            .for_each(|warning| eprintln!("warning: {warning}"));
        let size = scene.picture_bounds().size().as_uvec2().max(UVec2::ONE);
        Pixels::area(size).map_err(|error| Error::Other(format!("{}: {error}", self.map.display())))?;
        let mut canvas = Canvas::new(size);
        canvas.scene(&scene);
        save_png(&render(canvas.finish(), Some(self.renderer))?, &self.output)
    }
}
