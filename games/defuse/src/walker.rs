//! Walking from cell to cell, and pushing boxes.

use lapwing::prelude::*;
use lapwing::{Input, TICKS_PER_SECOND};

use crate::Mission;
use crate::art::Art;
use crate::levels::BOX;

/// Pixels a tick.
const WALK: f32 = 1.6;
const PUSH: f32 = 1.0;

/// Steers a world's player.
#[derive(Default)]
pub struct Walker {
    step: Option<Step>,
    /// The way that was pressed last, and whether that press has yet to be answered by a step.
    wish: (Facing, bool),
}

struct Step {
    to: IVec2,
    way: Facing,
    /// The box that it pushes is off the map until it ends.
    pushes: bool,
}

impl Walker {
    /// Sets the player's velocity for this tick.
    pub fn steer(&mut self, world: &mut World, art: &Art, cx: &mut Context<Mission>) {
        if let Some(way) = Facing::ALL.into_iter().find(|way| cx.input.pressed(way.name())) {
            self.wish = (way, true);
        }
        let (grid, at) = (*world.map().grid(), world.player().position());
        if let Some(step) = self.step.take_if(|step| grid.center(step.to).distance(at) < 0.01)
            && step.pushes
        {
            world.set_tile("actors", step.to + step.way.vector().as_ivec2(), Tile(BOX));
        }
        if self.step.is_none()
            && let Some(way) = self.choose(world, cx)
        {
            world.player_mut().facing = way;
            self.step = Step::begin(world, way);
            if let Some(step) = &self.step {
                let pitch = cx.random.between(0.9..1.1);
                cx.audio.play(&art.sounds[if step.pushes { "push" } else { "step" }]).pitch(pitch);
            }
        }
        let stride =
            |step: &Step| (grid.center(step.to) - at).clamp_length_max(if step.pushes { PUSH } else { WALK });
        world.player_mut().velocity = self.step.as_ref().map_or(Vec2::ZERO, stride) * TICKS_PER_SECOND as f32;
    }

    /// Draws the box that is being pushed.
    pub fn draw(&self, world: &World, art: &Art, canvas: &mut Canvas) {
        if let Some(Step { way, pushes: true, .. }) = self.step {
            let ahead = world.player().drawn_at(canvas) + way.vector() * world.map().grid().cell_size();
            canvas.sprite(&art.sprites["box"], ahead).centered();
        }
    }

    /// A tap during the last step comes first, then the newest key that is held, then any other.
    fn choose(&mut self, world: &World, cx: &Context<Mission>) -> Option<Facing> {
        let (newest, tapped) = (self.wish.0, std::mem::take(&mut self.wish.1));
        let held = [newest].into_iter().chain(Facing::ALL).find(|way| cx.input.held(way.name()));
        tapped.then_some(newest).or(held).or_else(|| towards_pointer(world, &cx.input, cx.screen.size()))
    }
}

/// The way to a finger or to the held mouse, unless that is on the player's cell.
fn towards_pointer(world: &World, input: &Input, screen: Vec2) -> Option<Facing> {
    let offset = world.camera.to_world(input.mouse(), screen) - world.player().position();
    let is_away = offset.abs().cmpgt(world.map().grid().cell_size() / 2.0).any();
    (input.held(MouseButton::Left) && is_away).then(|| world.player().facing.towards(offset))
}

impl Step {
    /// A step, unless a wall is in the way, or a box that has no empty cell behind it.
    fn begin(world: &mut World, way: Facing) -> Option<Self> {
        let (map, ahead) = (world.map(), way.vector().as_ivec2());
        let to = map.grid().cell_at(world.player().position()) + ahead;
        let spot = |cell| Rect::centered(map.grid().center(cell), Vec2::ONE);
        if map.tile("actors", to) != Tile(BOX) {
            return (!map.is_solid(spot(to))).then_some(Self { to, way, pushes: false });
        }
        let behind = spot(to + ahead);
        if map.is_solid(behind) || map.objects_in(behind).iter().any(|object| object.class() != "start") {
            return None;
        }
        world.set_tile("actors", to, Tile::EMPTY);
        Some(Self { to, way, pushes: true })
    }
}
