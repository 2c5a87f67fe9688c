//! Real games' maps, from the folder `shared` beside the repository.

use std::sync::Arc;

use lapwing::check::Link;
use lapwing::platform::Folder;
use lapwing::prelude::*;
use lapwing::testing::{Harness, check_maps};
use lapwing::{Bytes, ReadError, Source};

use crate::{json, lapwing};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const TABA: &str = "../shared/maps/tuxemon/maps/taba_town.tmx";

#[test]
#[ignore = "needs ../shared"]
fn the_houses_of_the_phaser_town_are_solid() {
    let town = "../shared/maps/phaser-rpg/tilemaps/tuxemon-town.json";
    let world = |input| {
        json(&lapwing(ROOT, &["play", town, "--headless", "--report", "--input", input]).1)["world"].take()
    };
    assert_eq!((world("")["x"].as_f64(), world("")["y"].as_f64()), (Some(352.0), Some(1216.0)));
    // A house ends at 1120, and the box reaches 8 above its centre.
    assert_eq!(world("up:600")["y"], 1128.0);
}

#[test]
#[ignore = "needs ../shared"]
fn check_finds_all_of_tuxemon_and_its_two_doors_that_land_outside() {
    let (status, out, _) = lapwing(ROOT, &["check", TABA, "--json", "--config", "conventions/tuxemon.toml"]);
    let report = json(&out);
    assert_eq!((status, report["maps"].as_u64(), report["doors"].as_u64()), (1, Some(72), Some(305)));
    let outside =
        report["problems"].as_array().unwrap().iter().filter(|problem| problem["kind"] == "spawn-outside");
    let files: Vec<_> =
        outside.map(|problem| lapwing::file_name(problem["file"].as_str().unwrap())).collect();
    assert_eq!(files, ["leather_town.tmx"; 2]);
}

#[test]
#[ignore = "needs ../shared"]
fn source_of_manas_ship_has_one_door_that_leaves_it() {
    let ship = "../shared/maps/sourceofmana/maps/ship/ship-hold.tmx";
    let report =
        json(&lapwing(ROOT, &["check", ship, "--json", "--config", "conventions/sourceofmana.toml"]).1);
    let errors: Vec<_> = report["problems"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|problem| problem["severity"] == "error")
        .collect();
    assert_eq!(
        (report["maps"].as_u64(), report["doors"].as_u64(), errors.len()),
        (Some(5), Some(9), 1),
        "{report}"
    );
    assert!(errors[0]["message"].as_str().unwrap().contains("`Ocean`"));
}

/// Tuxemon's folder, with its conventions at the top.
struct Tuxemon(Folder);

impl Source for Tuxemon {
    fn read(&self, path: &str) -> Result<Bytes, ReadError> {
        if path == "lapwing.toml" {
            Ok(include_str!("../../../../conventions/tuxemon.toml").into())
        } else {
            self.0.read(path)
        }
    }

    fn list(&self, folder: &str) -> Result<Arc<[String]>, ReadError> {
        if folder.is_empty() { Ok(["lapwing.toml".to_owned()].into()) } else { self.0.list(folder) }
    }
}

/// Puts the player in the door that it is handed, and on Space makes them enter it.
struct Tester(World);

impl Frame for Tester {
    fn update(&mut self, cx: &mut Context) {
        match cx.story.take::<(String, Link)>() {
            Some((map, door)) => self.0.travel(Destination::map(&map).at(door.bounds.center())),
            None if cx.input.pressed(Key::Space) => {
                // Out of the door for a tick, to wake it, and then back in.
                let at = self.0.player().position();
                self.0.teleport((-99.0, -99.0));
                self.0.update(cx);
                self.0.player_mut().place(at);
            }
            None => {}
        }
        self.0.update(cx);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_valid_door_of_tuxemon_can_be_taken() {
    let files = || Tuxemon(Folder::new(format!("{ROOT}/../shared/maps/tuxemon")));
    let report = check_maps(files(), "maps/taba_town.tmx");
    let first = |_: &Context| file::<World>("maps/taba_town.tmx");
    let mut game =
        Harness::new(
            Game::new("test.tuxemon", ()).assets(files()).frame_with("play", first, |world, _| Tester(world)),
        );
    let mut taken = 0;
    for door in report.doors.iter().filter(|door| !door.is_broken) {
        let map = &report.maps[door.from].path;
        game.cx().story.jump("play").with((map.clone(), door.clone()));
        let world = game.play("wait:1 space").report()["world"].take();
        let arrived = (
            world["map"].as_str().unwrap(),
            vec2(world["x"].as_f64().unwrap() as f32, world["y"].as_f64().unwrap() as f32),
        );
        // Some doors lie on each other, and the game tells them apart by conditions.
        let mut here = report
            .doors
            .iter()
            .filter(|other| other.from == door.from && other.bounds.contains(door.bounds.center()));
        let leads_there = |other: &Link| {
            other.to.map(|to| lapwing::file_name(&report.maps[to].path)).zip(other.arrival) == Some(arrived)
        };
        assert!(here.any(leads_there), "{map}, object {}: {world}", door.object);
        taken += 1;
    }
    assert!(taken > 280, "{taken}");
}
