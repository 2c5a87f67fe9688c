//! Custom properties, and a project's types.

use std::sync::Arc;

use lapwing_tiled::{Color, Loader, Map, Problem, ProblemKind, Project, Value};

use crate::{map, tmj, tmx};

const PROJECT: &str = r##"{"folders":["."],"propertyTypes":[
    {"name":"Side","type":"enum","storageType":"int","values":["North","South"],"valuesAsFlags":false},
    {"name":"Hurts","type":"enum","storageType":"string","values":["Fire","Ice","Acid"],"valuesAsFlags":true},
    {"name":"Lock","type":"class","members":[{"name":"picks","type":"int","value":1},
        {"name":"weight","type":"float","value":0},{"name":"sound","type":"file","value":"sfx/click.ogg"}]},
    {"name":"Door","type":"class","useAs":["object"],"members":[
        {"name":"lock","type":"class","propertyType":"Lock","value":{"picks":3}},
        {"name":"side","type":"int","propertyType":"Side","value":1},
        {"name":"paint","type":"color","value":""},{"name":"to","type":"file","value":""},
        {"name":"hurts","type":"string","propertyType":"Hurts","value":"Fire,Acid"}]}]}"##;

fn with_project(project: &str, text: &str) -> Result<Map, Problem> {
    let mut loader = Loader::new("game/maps/m", text.as_bytes())?;
    loader.set_project(Arc::new(Project::parse("game/g.tiled-project", project.as_bytes())?));
    loader.finish()?.document.into_map()
}

#[test]
fn lookup_ignores_letter_case_and_reads_strings_leniently() {
    let property = |(name, value)| format!("<property name='{name}' value='{value}'/>");
    let list = [
        ("Speed", " 2.5 "),
        ("HP", "3.0"),
        ("solid", "TRUE"),
        ("Ärger", "0"),
        ("key", "small"),
        ("KEY", "big"),
        ("to", "../b.tmx"),
    ];
    let properties =
        map(&[("m", &tmx(&format!("<properties>{}</properties>", list.map(property).concat())))]).properties;
    assert_eq!(
        (properties.float("speed"), properties.int("speed"), properties.int("hp")),
        (Some(2.5), None, Some(3))
    );
    assert_eq!(["Solid", "äRGER", "key"].map(|name| properties.bool(name)), [Some(true), Some(false), None]);
    assert_eq!(["key", "KEY", "keys"].map(|name| properties.str(name)), [Some("small"), Some("big"), None]);
    assert_eq!(properties.path("TO", "x/y/a.tmx").as_deref(), Some("x/b.tmx"));
}

#[test]
fn an_object_has_the_defaults_of_its_class() {
    let map = with_project(PROJECT, &tmx("<objectgroup><object type='door'/></objectgroup>")).unwrap();
    let door = &map.object(1).unwrap().properties;
    assert_eq!(
        (door.str("side"), door.int("side"), door.int("hurts")),
        (Some("South"), Some(1), Some(0b101))
    );
    let lock = door.get("lock").unwrap().as_class().unwrap();
    assert_eq!((lock.int("picks"), lock.str("sound")), (Some(3), Some("game/sfx/click.ogg")));
}

#[test]
fn a_project_gives_json_class_members_the_types_that_xml_states() {
    let json = tmj(r##""properties":[{"name":"gate","type":"class","propertytype":"Door",
        "value":{"lock":{"weight":2},"side":0,"paint":"#80ff0000","to":"../b.tmx"}}]"##);
    let xml = tmx("<properties><property name='gate' type='class' propertytype='Door'><properties>
        <property name='lock' type='class' propertytype='Lock'><properties>
         <property name='weight' type='float' value='2'/></properties></property>
        <property name='side' type='int' propertytype='Side' value='0'/>
        <property name='paint' type='color' value='#80ff0000'/><property name='to' type='file' value='../b.tmx'/>
        </properties></property></properties>");
    let map = with_project(PROJECT, &json).unwrap();
    assert_eq!(map, with_project(PROJECT, &xml).unwrap());
    let gate = map.properties.get("gate").unwrap().as_class().unwrap();
    assert_eq!(gate.get("to"), Some(&Value::File("game/b.tmx".into())));
    assert_eq!(gate.color("paint"), Some(Color { r: 255, g: 0, b: 0, a: 128 }));
    assert_eq!(gate.get("lock").unwrap().as_class().unwrap().int("picks"), Some(3));
}

#[test]
fn a_tiles_value_outranks_the_default_of_the_objects_class() {
    let text = tmx("<tileset firstgid='1'><tile id='0' type='Lock'><properties><property name='picks' value='9'/></properties>
        </tile></tileset><objectgroup><object gid='1'/></objectgroup>");
    let map = with_project(PROJECT, &text).unwrap();
    for properties in [&map.object(1).unwrap().properties, &map.tile(1).unwrap().properties] {
        assert_eq!((properties.int("picks"), properties.float("weight")), (Some(9), Some(0.0)));
    }
}

#[test]
fn an_old_object_types_file_serves_as_a_project() {
    let types = "<objecttypes><objecttype name='bat'><property name='hp' type='int' default='4'/></objecttype></objecttypes>";
    let map = with_project(types, &tmx("<objectgroup><object type='bat'/></objectgroup>")).unwrap();
    assert_eq!(map.object(1).unwrap().properties.get("hp"), Some(&Value::Int(4)));
}

#[test]
fn a_class_that_holds_itself_is_refused() {
    let project = r#"[{"name":"A","type":"class","members":[{"name":"a","type":"class","propertyType":"A","value":{}}]}]"#;
    let error = with_project(project, &tmx("<objectgroup class='A'/>")).unwrap_err();
    assert_eq!((error.kind, error.message.contains("holds itself")), (ProblemKind::Limit, true));
}
