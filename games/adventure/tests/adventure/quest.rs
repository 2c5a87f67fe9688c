//! The quest, from the title to the ending.

use lapwing::prelude::*;
use lapwing::testing::Harness;

use crate::player::Player;

fn armed() -> Player {
    let mut player = Player::new();
    player.go_to(&["cottage"]).approach("gran", Facing::Down).read_until("Odo has the key");
    assert_eq!(player.flag("sword"), 1);
    player.go_to(&["village"]);
    player
}

#[test]
fn the_bell_is_found_and_rung_with_a_save_and_a_new_run_half_way() {
    let mut player = armed();
    player.gather("coin").go_to(&["lake"]).approach("odo", Facing::Left).read_until("fourteen pockets");
    player.gather("berry").approach("chest", Facing::Down).read_until("five coins");
    player.go_to(&["forest"]).gather("berry").approach("chest", Facing::Right).read_until("five coins");
    assert_eq!(player.flag("berries"), 3);

    // The pause menu saves. A new run has only the storage to go by.
    player.walk_to((160.0, 560.0)).game.play("escape");
    assert!(player.sees("Take the moonberries to Poppy"));
    let (place, flags) = (player.place(), player.game.state().flags.clone());
    let mut player = Player { game: Harness::with_storage(adventure::game(), player.game.storage().clone()) };
    assert!(player.sees("Continue"));
    player.game.play("enter");
    assert_eq!((player.place(), &player.game.state().flags), (place, &flags));

    player.go_to(&["village", "bakery"]).approach("poppy", Facing::Down).read_until("still warm");
    let coins = player.go_to(&["village", "shop"]).flag("coins");
    player.approach("tansy", Facing::Down).read_until("You got the lantern");
    assert_eq!(player.flag("coins"), coins - 20);

    player
        .go_to(&["village", "forest", "cave"])
        .approach("gate", Facing::Down)
        .read_until("The gate is locked");
    player.game.play("wait:90 enter up:60");
    assert_eq!(player.place().0, "cave.tmx");

    player.go_to(&["forest", "lake"]).approach("odo", Facing::Left).read_until("You got the key");
    player.go_to(&["forest", "cave"]).approach("gate", Facing::Down).read_until("The key turns");
    player.go_to(&["grotto"]).read_until("SAT UPON");
    player.fight_for("bell").read_until("You got the spring bell");
    player.go_to(&["village"]).read_until("The End");

    assert_eq!((player.game.frame(), player.flag("rung")), ("ending", 1));
    assert!(player.game.sounds().contains(&"bell.wav"));
    assert_eq!(player.game.play("wait:200 enter").frame(), "title");
}

#[test]
fn the_village_is_not_left_without_a_sword_nor_the_mine_entered_without_a_lantern() {
    let mut player = Player::new();
    player.game.play("down:3 right:260");
    assert!(player.sees("I had better see Gran first"));
    player.game.play("wait:120 enter right:30");
    assert!(player.sees("I had better see Gran first"), "the door refuses every time");
    assert_eq!(player.place().0, "village.tmx");

    let mut player = armed();
    player.go_to(&["forest"]).walk_to((752.0, 160.0)).game.play("up:20");
    assert!(player.sees("I need a lantern"));
    assert_eq!(player.place().0, "forest.tmx");
}

#[test]
fn slimes_find_a_hero_who_stands_still_and_the_game_goes_on_after_it_is_over() {
    let mut player = armed();
    let coins = player.go_to(&["forest"]).walk_to((224.0, 368.0)).flag("coins");
    player.game.play("wait:1200");
    assert_eq!((player.game.frame(), player.game.state().health), ("game_over", 0));
    player.game.play("enter");
    assert_eq!((player.game.frame(), player.game.state().health, player.flag("coins")), ("play", 6, coins));
    assert_eq!(player.place(), ("forest.tmx".into(), vec2(56.0, 352.0)));
}

#[test]
fn every_line_that_a_map_names_is_in_the_dialogue() {
    let mut game = Harness::new(adventure::game());
    let words = game.cx().assets.load::<Dialogue>("dialogue.toml");
    let names = ["village", "cottage", "shop", "bakery", "forest", "lake", "cave", "grotto"];
    let maps = names.map(|name| game.cx().assets.load::<TileMap>(&format!("{name}.tmx")));
    let assets = &game.tick(2).cx().assets;
    let words = assets.get(&words).unwrap().unwrap();
    for map in maps.iter().map(|map| assets.get(map).unwrap().unwrap()) {
        assert!(words.has(map.tiled().properties.str("place").unwrap()), "{}", map.path());
        let lines =
            map.objects().flat_map(|object| ["talk", "refusal"].map(|name| object.properties().str(name)));
        lines.flatten().for_each(|line| assert!(words.has(line), "{}: {line}", map.path()));
    }
}
