//! One tick of movement, and what the bodies meet on the way.

use std::ops::ControlFlow;

use lapwing_core::{AnimationEvent, Input};
use lapwing_draw::DVec2;

use super::{World, WorldEvent};
use crate::actors::Walker;
use crate::collision::{Crowd, Ground, Member, Mover, Step};
use crate::{Body, BodyId, Door, Layers, Object, TileMap};

/// What all bodies share during a tick.
struct Turns<'a> {
    ground: Ground<'a>,
    crowd: Crowd,
    input: &'a Input,
    tick: u64,
    events: &'a mut Vec<WorldEvent>,
}

impl World {
    /// Bodies move one at a time, each among the others where they then stand, so none is ever pushed
    /// into a wall. Platformers go after what may carry them, and the player goes last.
    pub(super) fn walk(&mut self, input: &Input, tick: u64) {
        let member = |(id, body): (BodyId, &Body)| {
            let (center, half, layers) = (body.center, body.half(), body.layers);
            let member = Member {
                id,
                center,
                half,
                motion: DVec2::ZERO,
                layers,
                blocked_by: body.blocked_by,
                is_restless: body.is_walking(),
            };
            (member, body.likely_area())
        };
        let crowd = Crowd::new(self.bodies().map(member));
        let ground = Ground { map: &self.map, neighbours: &self.neighbours };
        let mut turns = Turns { ground, crowd, input, tick, events: &mut self.events };
        let mut carried = Vec::new();
        for (place, (_, body)) in (1..).zip(&mut self.others) {
            if body.is_carried() { carried.push((place, body)) } else { turns.take_other(place, body) }
        }
        carried.into_iter().for_each(|(place, body)| turns.take_other(place, body));
        let door = turns.take(0, &mut self.player, Some(&mut self.inside));
        let crowd = turns.crowd;
        self.sense(&crowd);
        let mut doors = self.inside.iter().filter_map(|&id| self.map.object(id)?.door());
        let opened =
            || doors.find(|door| door.action.as_deref().is_some_and(|action| input.pressed(action))).cloned();
        if let Some(door) = door.or_else(opened) {
            self.take_door(door);
        }
    }
}

impl Turns<'_> {
    fn take_other(&mut self, place: usize, body: &mut Body) {
        let mut inside = std::mem::take(&mut body.inside);
        self.take(place, body, body.senses.meets(Layers::OBJECTS).then_some(&mut inside));
        body.inside = inside;
    }

    /// Moves and animates one body. If it minds objects, `inside` is those that it is in. Returns the
    /// door that the player has walked into.
    fn take(&mut self, place: usize, body: &mut Body, mut inside: Option<&mut Vec<u32>>) -> Option<Door> {
        let Self { ground, crowd, input, tick, events } = self;
        let (id, map, half, mut door) = (crowd.members[place].id, ground.map, body.half(), None);
        let is_player = id == BodyId::PLAYER;
        let mut meet = |step: Step| {
            let Some(inside) = &mut inside else { return ControlFlow::Continue(()) };
            for (entry, object) in entered(map, step, half, inside) {
                inside.push(object.id());
                match object.door() {
                    _ if !is_player => events.push(WorldEvent::BodyTouched(id, object.clone())),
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
        if meet(Step { from: body.center, motion: DVec2::ZERO, wall: None }).is_continue() {
            let is_itself = |other: &Member| other.id == id;
            let (blocked_by, crowd) = (body.blocked_by, Some((&*crowd, &is_itself as _)));
            let mover = Mover { blocked_by, crowd, ..Mover::new(*ground, body.center, half) };
            let news = body.step(id, &mut Walker::new(mover, &mut meet), input, *tick);
            events.extend(news);
        }
        crowd.moved(place, body.center, body.covered());
        inside.into_iter().for_each(|inside| {
            inside.retain(|&object| {
                let Some(object) = map.object(object) else { return false };
                let stays = object.entry(body.center, half, DVec2::ZERO).is_some();
                match is_player {
                    _ if stays => {}
                    true => events.extend(object.door().is_none().then(|| WorldEvent::Left(object.clone()))),
                    false => events.push(WorldEvent::BodyLeft(id, object.clone())),
                }
                stays
            })
        });
        events.extend(body.animate().into_iter().map(|event| match event {
            AnimationEvent::Cue(name) => WorldEvent::Cue(id, name),
            AnimationEvent::Finished(clip) => WorldEvent::Finished(id, clip),
        }));
        door
    }
}

/// The objects that a step enters, each with the share of the step at which it does, in that order.
fn entered<'a>(map: &'a TileMap, step: Step, half: DVec2, inside: &[u32]) -> Vec<(f64, &'a Object)> {
    let mut found = Vec::new();
    map.data.object_index.near(step.area(half), |place| {
        let object = map.as_it_is(&map.data.objects[place]).filter(|object| !inside.contains(&object.id()));
        found.extend(object.and_then(|object| Some((object.entry(step.from, half, step.motion)?, object))));
    });
    lapwing_tiled::sort_by(&mut found, |a, b| a.0.total_cmp(&b.0).then(a.1.id().cmp(&b.1.id())));
    found
}
