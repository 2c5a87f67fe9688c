use super::*;

#[derive(Debug, Deserialize, PartialEq)]
struct Slime {
    name: String,
    health: u32,
}

fn field(health: &str) -> Stage {
    let objects = format!(
        r#"<object id="4" name="Blob" class="Slime" x="20" y="24"><properties>
             <property name="health" value="{health}"/><property name="facing" value="left"/></properties></object>
           <object id="5" class="sign" x="0" y="32" width="16" height="16"><properties>
             <property name="text" value="Keep out"/></properties></object>
           <object id="6" class="meadow" x="0" y="0" width="64" height="48"/>
           <object id="7" x="0" y="0" width="16" height="16"/>"#
    );
    Stage::with(ORTHOGONAL, &["....", "P...", "...."], &objects)
}

fn spawn(stage: &mut Stage) -> Actors<Slime> {
    stage.world.spawn("slime", |slime: &Slime, body| body.sized(Vec2::splat(slime.health as f32)))
}

#[test]
fn objects_become_bodies_and_return_unless_removed_for_good() {
    let mut stage = field("6");
    let (id, slime) = spawn(&mut stage).pop_first().unwrap();
    assert_eq!(slime, Slime { name: "Blob".into(), health: 6 });
    let body = &stage.world[id];
    assert_eq!((body.bounds(), body.facing), (Rect::new(17.0, 21.0, 6.0, 6.0), Facing::Left));
    assert!(stage.world.map().object(4).is_none());

    let come_back = |stage: &mut Stage| {
        stage.world.travel(Destination::default().at(vec2(8.0, 24.0)));
        assert!(stage.run(5).contains(&WorldEvent::Entered));
        spawn(stage)
    };
    let (again, _) = come_back(&mut stage).pop_first().unwrap();
    assert!(stage.world.body(id).is_none());
    stage.world.remove_body_for_good(again);
    assert!(come_back(&mut stage).is_empty());
}

#[test]
fn an_object_that_does_not_fit_ends_the_game_naming_file_object_and_property() {
    let mut stage = field("plenty");
    assert!(spawn(&mut stage).is_empty());
    stage.run(1);
    let error = stage.game.try_tick(1).unwrap_err().to_string();
    for part in ["map.tmx", "object 4", "`health`", "plenty"] {
        assert!(error.contains(part), "{error}");
    }
}

#[test]
fn the_player_faces_a_sign_or_a_body_but_not_the_meadow_around_them() {
    let mut stage = field("6");
    let (slime, _) = spawn(&mut stage).pop_first().unwrap();
    let mut face = |facing| {
        stage.world.player_mut().facing = facing;
        stage.world.faced()
    };
    assert_eq!(face(Facing::Down).unwrap().text("text"), Some("Keep out"));
    assert_eq!(face(Facing::Up), None);
    let faced = face(Facing::Right).unwrap();
    assert_eq!((faced.body, faced.name()), (Some(slime), "Blob"));
    assert_eq!(stage.world.faced_where(|faced| faced.class() == "sign"), None);
}
