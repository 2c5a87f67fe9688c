//! Random moves, also from hooks and during slow loads, on random trees.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use lapwing::prelude::*;
use lapwing::{Event, Random, ReadError, Story};

use crate::story_probe::*;

fn tree(random: &mut Random) -> Vec<String> {
    let mut paths = Vec::new();
    for _ in 0..random.int(1..10) {
        let names: Vec<_> = (0..random.int(1..4)).map(|_| *random.pick(&["a", "b", "c"]).unwrap()).collect();
        paths.extend(Some(names.join(".")).filter(|path| !paths.contains(path)));
    }
    paths
}

fn wander(story: &mut Story, paths: &[String], random: &mut Random) {
    let path = random.pick(paths).unwrap();
    let made = match random.int(0..15) {
        0..3 => story.jump(path),
        3..5 => story.push(path),
        5 => story.pop(),
        6 => story.next(),
        7 => story.previous(),
        8 => story.first(),
        9 => story.up(),
        10 => story.down(),
        11 => story.top(),
        12 => story.back(),
        13 => story.restart(),
        _ => return story.skip(),
    };
    match random.int(0..8) {
        0 => made.looping(),
        1 => made.fresh(),
        2 => made.transition(Transition::fade(0.1)),
        _ => made,
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Life {
    #[default]
    Unbuilt,
    Stopped,
    Starting,
    Active,
    Paused,
    Stopping,
}

/// Follows every frame through its hooks, and fails on one that comes out of turn.
#[derive(Default)]
struct Referee(BTreeMap<String, Life>);

impl Referee {
    fn see(&mut self, line: &str, paths: &[String], lingers: bool) {
        use Life::*;
        let (path, hook) = line.split_once(' ').unwrap();
        let life = |path: &str| self.0.get(path).copied().unwrap_or_default();
        let is_alive = |path: &str| matches!(life(path), Starting | Active | Paused);
        let mut ancestors = paths.iter().filter(|other| path.starts_with(&format!("{other}.")));
        let mut descendants = paths.iter().filter(|other| other.starts_with(&format!("{path}.")));
        let alone = paths.iter().all(|other| other == path || !matches!(life(other), Starting | Active));
        let (allowed, next) = match (hook, life(path)) {
            ("initiating", Unbuilt) => (true, Stopped),
            // A hook that lingers may be cut short, with no call to say so.
            ("starting", Stopped | Starting | Stopping) => {
                (alone && ancestors.all(|path| is_alive(path)), if lingers { Starting } else { Active })
            }
            ("stopping", Starting | Active | Paused | Stopping) => {
                (!descendants.any(|path| is_alive(path)), if lingers { Stopping } else { Stopped })
            }
            ("update", Starting | Active) | ("resume", Paused) => {
                (alone && ancestors.all(|path| life(path) == Paused), Active)
            }
            ("pause", Starting | Active) => (true, Paused),
            ("release", Stopped | Stopping) => (true, Unbuilt),
            (_, now) => (hook.starts_with("key_") && !matches!(now, Unbuilt | Stopped | Paused), now),
        };
        assert!(allowed, "`{line}` is out of turn in {:?}", self.0);
        self.0.insert(path.to_owned(), next);
    }
}

fn run(seed: u64) {
    let mut random = Random::new(seed);
    let paths = Rc::new(tree(&mut random));
    let frame = |path: &String| {
        let (mark, shared) = (*random.pick(&["", "", "", "~", "~", "!"]).unwrap(), random.int(0..3));
        format!(
            "{path}{mark}={}",
            if random.chance(0.5) { format!("{path},{shared}") } else { String::new() }
        )
    };
    let frames = paths.iter().map(frame).collect::<Vec<_>>().join(" ");
    let (referee, wild) = (Rc::new(RefCell::new(Referee::default())), Rc::new(Cell::new(true)));
    let act = {
        let (paths, referee, wild) = (paths.clone(), referee.clone(), wild.clone());
        move |line: &str, cx: &mut Context<Log>| {
            assert_eq!(line.split(' ').next(), Some(cx.story.path()));
            let lingers = wild.get() && cx.random.chance(0.3);
            referee.borrow_mut().see(line, &paths, lingers);
            if lingers {
                cx.story.linger();
            }
            if wild.get() && cx.random.chance(0.15) {
                wander(&mut cx.story, &paths, &mut cx.random);
            }
        }
    };
    let mut game = stalled(probes(&frames, act));
    game.send(Event::Seed(seed));
    let slowness = random.between(0.02..0.9);
    for _ in 0..150 {
        match random.int(0..16) {
            0 => wander(&mut game.cx().story, &paths, &mut random),
            1 => _ = game.press(Key::Enter).release(Key::Enter),
            2 => _ = game.texts(),
            _ => {}
        }
        match random.pick(&game.held_loads()).filter(|_| random.chance(slowness)) {
            Some(path) if random.chance(0.15) => _ = game.fail(path, ReadError::Outside),
            Some(path) => _ = game.deliver(path),
            None => {}
        }
        game.tick(1);
    }

    // Once all is calm, the game comes to rest on a frame that runs.
    wild.set(false);
    game.hold_loads(|_| false).held_loads().iter().for_each(|path| _ = game.deliver(path));
    game.tick(3).cx().story.retry();
    let (top, place) = (game.play("wait:1").texts().pop(), game.frame().to_owned());
    assert_eq!(top.as_ref().and_then(|text| text.split(' ').next()), Some(&*place));
    assert_ne!(game.tick(1).texts().pop(), top);

    game.cx().story.quit();
    assert!(game.tick(1).has_quit());
    assert!(referee.borrow().0.values().all(|life| *life == Life::Unbuilt), "{:?}", referee.borrow().0);
}

#[test]
fn random_moves_on_random_trees_keep_every_hook_in_turn() {
    for seed in 0..500 {
        assert!(std::panic::catch_unwind(|| run(seed)).is_ok(), "with the seed {seed}");
    }
}
