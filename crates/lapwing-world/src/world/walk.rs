//! One tick of movement, and what the player meets on the way.

use std::ops::ControlFlow;

use lapwing_core::Input;
use lapwing_draw::DVec2;

use super::{Body, World, WorldEvent};
use crate::collision::{Ground, Mover, Step};
use crate::{Object, TileMap};

impl World {
    pub(super) fn walk(&mut self, input: &Input, tick: u64) {
        let ground = Ground { map: &self.map, neighbours: &self.neighbours };
        for body in self.others.values_mut() {
            step(body, ground, input, tick, |_| ControlFlow::Continue(()));
        }
        let (map, half) = (&self.map, self.player.half());
        let (inside, events) = (&mut self.inside, &mut self.events);
        let mut door = None;
        let mut meet = |step: Step| {
            for (entry, object) in entered(map, step, half, inside) {
                inside.push(object.id());
                match object.door() {
                    None => events.push(WorldEvent::Touched(object.clone())),
                    Some(met) if met.action.is_some() => {}
                    Some(met) => {
                        door = Some(met.clone());
                        // A step that would carry the player right through the door ends in it.
                        let ends_in_it = object.entry(step.from + step.motion, half, DVec2::ZERO).is_some();
                        return ControlFlow::Break(if ends_in_it {
                            1.0
                        } else {
                            entry + 0.01 / step.motion.length()
                        });
                    }
                }
            }
            ControlFlow::Continue(())
        };
        if meet(Step { from: self.player.center, motion: DVec2::ZERO, wall: None }).is_continue() {
            step(&mut self.player, ground, input, tick, meet);
        }
        let center = self.player.center;
        inside.retain(|&id| {
            let Some(object) = map.object(id) else { return false };
            let stays = object.entry(center, half, DVec2::ZERO).is_some();
            events.extend((!stays && object.door().is_none()).then(|| WorldEvent::Left(object.clone())));
            stays
        });
        let mut doors = inside.iter().filter_map(|&id| map.object(id)?.door());
        let opened =
            || doors.find(|door| door.action.as_deref().is_some_and(|action| input.pressed(action))).cloned();
        if let Some(door) = door.or_else(opened) {
            self.take_door(door);
        }
    }
}

fn step(
    body: &mut Body,
    ground: Ground,
    input: &Input,
    tick: u64,
    mut each: impl FnMut(Step) -> ControlFlow<f64>,
) {
    let mut mover = Mover { ground, center: body.center, half: body.half() };
    mover.slide(body.steer(input), |step| {
        step.wall.into_iter().for_each(|normal| body.note_wall(normal));
        each(step)
    });
    body.end_step(mover.center, tick);
}

/// The objects that a step enters, each with the share of the step at which it does, in that order.
fn entered<'a>(map: &'a TileMap, step: Step, half: DVec2, inside: &[u32]) -> Vec<(f64, &'a Object)> {
    let mut found = Vec::new();
    map.data.object_index.near(step.area(half), |place| {
        let object = map.as_it_is(&map.data.objects[place]).filter(|object| !inside.contains(&object.id()));
        found.extend(object.and_then(|object| Some((object.entry(step.from, half, step.motion)?, object))));
    });
    found.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.id().cmp(&b.1.id())));
    found
}
