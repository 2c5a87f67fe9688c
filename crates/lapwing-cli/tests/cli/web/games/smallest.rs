//! The smallest tile-map game: a player who walks a map.

use lapwing::prelude::*;

#[derive(Assets)]
struct Level {
    #[asset("village.tmx")]
    world: World,
}

impl Frame for Level {
    fn update(&mut self, cx: &mut Context) {
        self.world.update(cx);
    }

    fn draw(&self, (): &(), canvas: &mut Canvas) {
        canvas.world(&self.world);
    }
}

fn main() -> lapwing::Result {
    Game::new("org.lapwing.smallest", ()).assets(asset_folder!("assets")).frame("level", |level: Level, _| level).run()
}
