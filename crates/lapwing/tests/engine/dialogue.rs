//! Dialogue boxes, flags, translations and cut-scenes.

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Condition, Memory, Pixels};

const SHOP: &str = r#"
    speakers = { tansy = "Tansy" }
    sign = "Open all hours"

    [hello]
    branches = [{ if = "lantern", to = "thanks" }]
    who = "tansy"
    say = ["Welcome!", "You have {coins} coins."]
    choices = [
        { say = "Buy", if = "coins >= 20", set = "lantern, coins -= 20", to = "thanks" },
        { say = "Read", to = "sign" },
        { say = "Leave" },
    ]

    [thanks]
    who = "tansy"
    say = "Mind the bats."
    signal = "sold"
"#;

#[derive(Default, Serialize)]
struct Story {
    flags: Flags,
    events: Vec<String>,
}

impl AsMut<Flags> for Story {
    fn as_mut(&mut self) -> &mut Flags {
        &mut self.flags
    }
}

impl Story {
    fn note(&mut self, events: Vec<DialogueEvent>) {
        self.events.extend(events.into_iter().map(|event| match event {
            DialogueEvent::Signal(name) => name,
            _ => "closed".into(),
        }));
    }
}

/// Starts the conversation `hello` on Enter.
#[derive(Assets)]
struct Counter {
    #[asset("talk.toml")]
    talk: DialogueBox,
}

impl Frame<Story> for Counter {
    fn update(&mut self, cx: &mut Context<Story>) {
        if !self.talk.is_open() && cx.input.pressed("confirm") {
            self.talk.start("hello");
        }
        if cx.input.pressed(Key::U) {
            cx.state.events = self.talk.dialogue.untranslated().to_vec();
        }
        let events = self.talk.update(cx);
        cx.state.note(events);
    }

    fn draw(&self, _: &Story, canvas: &mut Canvas) {
        self.talk.draw(canvas);
    }
}

/// A magenta square, as a PNG file.
fn square() -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("square.png");
    lapwing::platform::save_png(&Pixels::from_fn((8, 8), |_, _| Color::hex(0xff00ff)), &path).unwrap();
    std::fs::read(path).unwrap()
}

fn game(talk: &str) -> Game<Story> {
    let files = Memory::new(
        [("talk.toml", talk), ("en.toml", SHOP)].map(|(path, text)| (path, text.as_bytes().to_vec())),
    )
    .with(
        "faces.json",
        br#"{"image": "faces.png", "regions": {"tansy": [0, 0, 8, 8], "wink": [0, 0, 4, 4]}}"#.to_vec(),
    )
    .with("faces.png", square());
    Game::new("test.dialogue", Story::default()).screen(320, 180, ScaleMode::Fit).assets(files)
}

fn counter(talk: &str) -> Harness<Story> {
    Harness::new(game(talk).frame("counter", |counter: Counter, _| counter))
}

fn load_error(talk: &str) -> String {
    let mut game = Harness::unstarted(game(talk).frame("counter", |counter: Counter, _| counter)).unwrap();
    game.tick(10).cx().assets.error().expect("the file loaded").to_string()
}

fn pixels_of(game: &mut Harness<Story>, color: Color) -> usize {
    let picture = game.picture();
    IRect::sized(picture.size()).points().filter(|at| picture.get(at.x as u32, at.y as u32) == color).count()
}

#[test]
fn a_page_is_typed_out_and_a_press_finishes_it_before_turning_it() {
    let mut game = counter(r#"hello = ["A rather long first page", "The second"]"#);
    let ink = Theme::default().text;
    let at_first = pixels_of(game.play("enter wait:5"), ink);
    let later = pixels_of(game.tick(10), ink);
    let whole = pixels_of(game.play("enter"), ink);
    assert!(0 < at_first && at_first < later && later < whole, "{at_first} {later} {whole}");
    assert_eq!(game.texts(), ["A rather long first page"]);
    assert_eq!(game.play("click:10,10").texts(), ["The second"]);
    assert!(game.play("wait:60 enter").texts().is_empty());
    assert_eq!(game.state().events, ["closed"]);
}

#[test]
fn a_page_too_long_for_the_box_goes_on_in_the_next_boxful() {
    let words: Vec<_> = (0..60).map(|number| format!("wörd{number}")).collect();
    let mut game = counter(&format!("hello = {:?}", words.join(" ")));
    let mut boxfuls = Vec::new();
    while let [text] = &game.play("enter wait:300").texts()[..] {
        boxfuls.push(text.clone());
    }
    assert!(boxfuls.len() > 2);
    assert_eq!(boxfuls.join(" "), words.join(" "));
}

#[test]
fn choices_depend_on_flags_and_change_them() {
    let mut game = counter(SHOP);
    game.play("enter wait:60 enter wait:60");
    assert_eq!(game.texts(), ["Tansy", "You have 0 coins.", "Read", "Leave"]);
    assert!(game.play("down enter").texts().is_empty());

    game.cx().state.flags.set("coins", 25);
    game.play("enter wait:60 enter wait:60");
    assert_eq!(game.texts(), ["Tansy", "You have 25 coins.", "Buy", "Read", "Leave"]);
    assert_eq!(game.play("enter wait:60").texts(), ["Tansy", "Mind the bats."]);
    assert_eq!((game.state().flags.get("coins"), game.state().flags.has("lantern")), (5, true));

    assert_eq!(game.play("enter enter").texts(), ["Tansy", "Mind the bats."], "the branch is taken");
    assert_eq!(game.state().events, ["closed", "sold", "closed", "sold"]);
}

#[test]
fn the_press_that_finishes_a_question_does_not_answer_it() {
    let mut game = counter(SHOP);
    assert_eq!(
        game.play("enter enter enter enter wait:5").texts()[1..],
        ["You have 0 coins.", "Read", "Leave"]
    );
}

#[test]
fn a_speaker_has_their_own_portrait_unless_the_entry_names_another() {
    let mut game = counter(
        r#"portraits = "faces.json"
        speakers = { tansy = "Tansy", voice = "A voice" }
        hello = { who = "tansy", say = "One", next = "two" }
        two = { who = "tansy", portrait = "wink", say = "Two", next = "three" }
        three = { who = "voice", say = "Three" }"#,
    );
    let sizes = [(); 3].map(|()| pixels_of(game.play("enter wait:30"), Color::hex(0xff00ff)));
    assert_eq!(sizes, [64, 16, 0]);
}

#[test]
fn a_translation_keeps_the_logic_and_falls_back_where_it_has_no_words() {
    let mut game = counter(
        r#"translates = "en.toml"
        speakers = { tansy = "Tanaisie" }
        hello = { say = "Vous avez {coins} pièces.", choices = ["Acheter", "Lire", "Partir"] }"#,
    );
    assert_eq!(game.play("enter wait:60").texts(), ["Tanaisie", "Vous avez 0 pièces.", "Lire", "Partir"]);
    assert_eq!(game.play("enter").texts(), ["Open all hours"]);
    assert_eq!(game.play("u").state().events, ["sign", "thanks"]);
}

#[test]
fn a_fault_in_the_file_names_the_file_and_the_entry() {
    let faults = [
        (r#"hello = { next = "helo" }"#, "there is no entry `helo`; did you mean `hello`?"),
        (r#"hello = { who = "nobody", say = "Hi" }"#, "there is no speaker `nobody`"),
        (r#"hello = { sya = "Hi" }"#, "unknown field `sya`"),
        ("hello = 3", "`say` must be a text or a list of texts"),
        (r#"hello = { set = "coins - 2" }"#, "`coins - 2` is not a change"),
        (r#"hello = { branches = [{ if = "coins = 2", to = "hello" }] }"#, "`coins = 2` is not a condition"),
        (r#"hello = { choices = [{ say = "Yes" }] }"#, "it has `choices`, but no `say`"),
        (
            "portraits = 'faces.json'\nhello = { portrait = 'wnik' }",
            "among the portraits, nothing is named `wnik`",
        ),
        ("translates = 'en.toml'\nhello = { choices = ['Oui'] }", "the original has 3 choices, not 1"),
        ("translates = 'en.toml'\nhello = { set = 'rich' }", "unknown field `set`"),
    ];
    for (file, cause) in faults {
        let error = load_error(file);
        assert!(error.starts_with(&format!("talk.toml: in the entry `hello`: {cause}")), "{error}");
    }
    assert_eq!(
        load_error("translates = 'en.toml'\nthank = 'Merci'"),
        "talk.toml: in the file it translates, there is no entry `thank`; did you mean `thanks`?"
    );
    assert!(
        load_error("translates = 'talk.toml'").starts_with("talk.toml"),
        "a file cannot translate itself"
    );
}

#[test]
fn an_unknown_entry_and_a_silent_circle_end_the_game_with_their_place() {
    let ending = |talk| counter(talk).press(Key::Enter).try_tick(3).unwrap_err().to_string();
    let unknown = ending("hallo = 'Hi'");
    assert!(unknown.contains("dialogue.rs:"), "{unknown}");
    assert!(unknown.ends_with("talk.toml: there is no entry `hello`; did you mean `hallo`?"), "{unknown}");
    let circle = ending("hello = { next = 'hello' }");
    assert!(circle.starts_with("talk.toml: in the entry `hello`: the conversation goes round"), "{circle}");
}

#[test]
fn conditions_compare_flags_and_sums_stop_at_the_limit() {
    let mut flags = Flags::default();
    flags.set("coins", 3);
    let holds = |text: &str| flags.meet(&text.parse().unwrap());
    for text in
        ["", "coins", "!key", "coins==3", "coins != 4", "coins<4, coins > -1", "coins >= 3, coins <= 3"]
    {
        assert!(holds(text), "{text}");
    }
    for text in ["key", "!coins", "coins == 2", "coins != 3", "coins < 3", "coins > 3", "coins, key"] {
        assert!(!holds(text), "{text}");
    }
    for text in ["!", "coins >", "> 3", "coins ! 3", "a b", "coins >= 99999999999", "coins <é"] {
        assert!(text.parse::<Condition>().is_err(), "{text}");
    }
    flags.add("coins", i32::MAX);
    assert_eq!(flags.get("coins"), i32::MAX);
}

/// A room with a wall down most of its middle. Enter starts a scene, which is given a second body.
struct Stage {
    world: World,
    talk: DialogueBox,
    scene: Cutscene,
    script: fn(BodyId) -> Cutscene,
}

impl Frame<Story> for Stage {
    fn update(&mut self, cx: &mut Context<Story>) {
        if self.scene.is_done() && cx.input.pressed("confirm") {
            self.scene = (self.script)(self.world.add_body(Body::new((24.0, 56.0), (8.0, 8.0))));
        }
        let events = self.scene.update(&mut self.world, &mut self.talk, cx);
        cx.state.note(events);
        self.world.update(cx);
        for ((_, body), name) in self.world.bodies().zip(["hero", "guest"]) {
            cx.state.flags.set(name, body.position().x.round() as i32);
        }
    }

    fn draw(&self, _: &Story, canvas: &mut Canvas) {
        self.talk.draw(canvas);
    }
}

fn stage(script: fn(BodyId) -> Cutscene) -> Harness<Story> {
    let build = move |Counter { talk }, _: &mut Context<Story>| {
        let sheet = SpriteSheet::grid(&Image::new(Pixels::filled((16, 16), Color::RED)), (16, 16));
        let rows = [0, 1, 2, 3, 4].map(|row| [0, 0, 0, u32::from(row < 4), 0, 0, 0]);
        let mut world =
            World::new(ArrayMap::new("room", &sheet).wall(1, 0).tiles("walls", rows).build().unwrap());
        world.teleport((24.0, 24.0));
        Stage { world, talk, scene: Cutscene::new(), script }
    };
    Harness::new(game(SHOP).frame("stage", build))
}

#[test]
fn a_cut_scene_runs_its_steps_in_turn_and_then_gives_the_keys_back() {
    let mut game = stage(|guest| {
        let walks = Cutscene::new().pace(60.0).walk(guest, (40.0, 56.0)).walk(BodyId::PLAYER, (88.0, 24.0));
        walks.face(BodyId::PLAYER, Facing::Down).say("sign").wait(1.0).set("done", 7).signal("bow")
    });
    let flag = |game: &Harness<Story>, name| game.state().flags.get(name);
    game.play("enter right:8");
    assert!(flag(&game, "hero") == 24 && (30..40).contains(&flag(&game, "guest")));
    assert!(flag(game.play("wait:70"), "hero") < 88, "the way leads round the wall");
    assert_eq!(game.play("left:200").texts(), ["Open all hours"]);
    assert_eq!((flag(&game, "hero"), flag(&game, "guest")), (88, 40));
    assert_eq!(game.report()["world"]["facing"], "down");
    assert_eq!(flag(game.play("enter wait:50"), "done"), 0);
    assert_eq!(flag(game.play("wait:15"), "done"), 7);
    assert_eq!(game.state().events, ["closed", "bow"]);
    assert!(flag(game.play("left:5"), "hero") < 88);
}

#[test]
fn a_cut_scene_never_sticks() {
    let mut game = stage(|guest| {
        let wild = Cutscene::new().pace(f32::NAN).walk(guest, (f32::NAN, 0.0)).wait(f32::NAN).wait(-1.0);
        wild.pace(0.0).walk(guest, (40.0, 56.0)).walk(guest, (56.0, 24.0)).set("done", true)
    });
    let flags = &game.play("enter wait:60").state().flags;
    assert_eq!((flags.get("guest"), flags.has("done")), (56, true), "it is put into the wall");
}
