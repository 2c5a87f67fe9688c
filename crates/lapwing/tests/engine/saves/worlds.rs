//! A world in a save.

use lapwing::{Facing, Memory};

use super::*;

const WALL: Tile = Tile(2);

/// Ten cells by three. The first tileset has `floors` tiles, so the second's gids depend on it.
fn map(floors: u32, objects: &str) -> Vec<u8> {
    let tileset = |first, name, count: u32| {
        format!(
            r#"<tileset firstgid="{first}" name="{name}" tilewidth="16" tileheight="16" tilecount="{count}" columns="0"/>"#
        )
    };
    let (tilesets, cells) =
        (tileset(1, "floors", floors) + &tileset(floors + 1, "walls", 1), ["0"; 30].join(","));
    let map = format!(
        r#"<map orientation="orthogonal" width="10" height="3" tilewidth="16" tileheight="16">{tilesets}
        <layer id="1" name="ground" width="10" height="3"><data encoding="csv">{cells}</data></layer>
        <objectgroup id="2" name="things">{objects}</objectgroup></map>"#
    );
    map.into_bytes()
}

fn object(id: u32, class: &str, x: u32, inside: &str) -> String {
    format!(r#"<object id="{id}" type="{class}" x="{x}" y="16" width="16" height="16">{inside}</object>"#)
}

fn door(x: u32, to: &str) -> String {
    let property = |name, value| format!(r#"<property name="{name}" value="{value}"/>"#);
    let properties = property("map", to) + &property("spawnX", "40") + &property("spawnY", "24");
    object(9, "door", x, &format!("<properties>{properties}</properties>"))
}

/// A yard with a coin, and a hall with a coin and a lever. The edit shifts the gids and adds a coin.
fn files(edited: bool) -> Memory {
    let (floors, more) = if edited { (5, object(7, "coin", 144, "")) } else { (1, String::new()) };
    let yard = [object(1, "start", 0, ""), object(2, "coin", 32, ""), door(64, "hall.tmx")].concat();
    let hall = [more, door(0, "yard.tmx"), object(2, "coin", 64, ""), object(3, "lever", 96, "")].concat();
    Memory::default().with("yard.tmx", map(floors, &yard)).with("hall.tmx", map(floors, &hall))
}

#[derive(Assets)]
struct Play {
    #[asset("yard.tmx")]
    world: World,
}

impl Frame<Purse> for Play {
    fn update(&mut self, cx: &mut Context<Purse>) {
        for event in self.world.update(cx) {
            match event {
                WorldEvent::Touched(coin) if coin.class() == "coin" => {
                    self.world.remove(coin.id());
                    cx.state.coins += 1;
                }
                WorldEvent::Touched(lever) if lever.class() == "lever" => {
                    self.world.set_property(lever.id(), "pulled", 0.1);
                    self.world.set_tile("ground", (8, 0), WALL);
                }
                WorldEvent::Entered => cx.state.seen.push(self.world.map().path().into()),
                _ => {}
            }
        }
    }

    fn draw(&self, _: &Purse, canvas: &mut Canvas) {
        let map = self.world.map();
        let coins: Vec<_> = map.objects_of("coin").map(|coin| coin.id()).collect();
        let pulled = map.object(3).and_then(|lever| lever.properties().float("pulled"));
        let (tile, from) = (map.tile("ground", (8, 0)).0, &self.world.traveller().previous_map);
        canvas.text(format!("coins {coins:?}, pulled {pulled:?}, tile {tile}, from {from:?}"), (0.0, 0.0));
    }
}

fn world_game(edited: bool) -> Game<Purse> {
    let game = Game::new("test.world", Purse::default()).saves(1).assets(files(edited));
    game.frame("title", |(), _| Idle).frame("play", |play: Play, _| play)
}

/// Has taken both coins and pulled the lever, and stands in the hall.
fn played() -> Harness<Purse> {
    let mut game = Harness::new(world_game(false));
    act(&mut game, |cx| _ = cx.story.jump("play"));
    game.play("right:95 up:3 wait:1");
    assert_eq!(save(&mut game, "one"), [saved("one")]);
    game
}

#[track_caller]
fn resumes_whole(storage: MemoryStorage, edited: bool) -> serde_json::Value {
    let mut game = Harness::with_storage(world_game(edited), storage);
    load(&mut game, "one");
    let (coins, tile) = if edited { ("[7]", 6) } else { ("[]", 2) };
    assert_eq!(
        game.texts(),
        [format!(r#"coins {coins}, pulled Some(0.1), tile {tile}, from Some("yard.tmx")"#)]
    );
    assert_eq!(*game.state(), Purse { coins: 2, seen: vec!["hall.tmx".into()] });
    let place = game.report()["world"].clone();
    assert_eq!(place["facing"], Facing::Up.name());

    game.play("left:75");
    assert_eq!(game.texts(), [r#"coins [], pulled None, tile 0, from Some("hall.tmx")"#]);
    assert_eq!(game.state().coins, 2);
    place
}

#[test]
fn a_world_resumes_on_another_map_with_its_changes_also_after_an_edit() {
    let mut first = played();
    for edited in [false, true] {
        assert_eq!(resumes_whole(first.storage().clone(), edited), first.report()["world"]);
    }
}

#[test]
fn a_load_undoes_later_changes_and_a_new_game_undoes_all() {
    let mut game = Harness::new(world_game(false));
    act(&mut game, |cx| _ = cx.story.jump("play"));
    let (start, texts) = (game.report()["world"].clone(), game.texts());
    save(&mut game, "one");
    assert_eq!(game.play("right:95").state().coins, 2);
    load(&mut game, "one");
    assert_eq!((&game.report()["world"], &game.texts()), (&start, &texts));
    assert_eq!(game.play("right:95").state().coins, 2);
    act(&mut game, |cx| _ = cx.saves.new_game(Purse::default(), "play"));
    assert_eq!((&game.report()["world"], &game.texts()), (&start, &texts));
}

/// The file is what the first release wrote. It must never be changed or made again.
#[test]
fn a_save_of_format_1_opens_whole() {
    let mut storage = MemoryStorage::default();
    storage.files.insert("test.world/slot-one.save".into(), include_bytes!("format-1.save").into());
    let place = resumes_whole(storage, false);
    assert_eq!(
        place,
        serde_json::json!({ "map": "hall.tmx", "x": 114.6667, "y": 20.0, "facing": "up", "doors_taken": 1 })
    );
}
