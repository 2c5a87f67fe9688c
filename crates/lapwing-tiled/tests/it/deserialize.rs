//! Objects as a game's own types.

use lapwing_tiled::{Color, Object};
use serde::Deserialize;

use crate::{map, tmx};

fn object(class: &str, properties: &str) -> Object {
    let object = format!(
        "<object id='12' name='Gruk' type='{class}' x='4.5' width='16'><properties>{properties}</properties></object>"
    );
    map(&[("m", &tmx(&format!("<objectgroup>{object}</objectgroup>")))]).object(12).unwrap().clone()
}

#[derive(Debug, PartialEq, Deserialize)]
enum Mood {
    Calm,
    VeryCross,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Loot {
    coins: u8,
}

#[test]
fn a_struct_takes_properties_and_the_objects_own_fields() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Troll {
        id: u32,
        name: String,
        x: f32,
        width: u32,
        hit_points: i32,
        awake: bool,
        label: String,
        moods: Vec<Mood>,
        stored_as_number: Mood,
        skin: Color,
        loot: Vec<Loot>,
        friend: Option<u32>,
        absent: Option<String>,
        #[serde(alias = "pace")]
        speed: f64,
    }
    let troll = object("troll", "<property name='HitPoints' value='30'/><property name='AWAKE' value='true'/>
        <property name='label' type='int' value='7'/><property name='moods' propertytype='Mood' value='calm,very cross'/>
        <property name='stored as number' type='int' propertytype='Mood' value='1'/>
        <property name='skin' type='color' value='#ff000000'/><property name='friend' type='object' value='0'/>
        <property name='loot' type='list'><item type='class'><properties><property name='Coins' value='3'/></properties></item></property>
        <property name='Pace' value='1.5'/><property name='Width' value='2'/><property name='unused' value='x'/>");
    let expected = Troll {
        id: 12,
        name: "Gruk".into(),
        x: 4.5,
        width: 2,
        hit_points: 30,
        awake: true,
        label: "7".into(),
        moods: vec![Mood::Calm, Mood::VeryCross],
        stored_as_number: Mood::VeryCross,
        skin: Color::BLACK,
        loot: vec![Loot { coins: 3 }],
        friend: None,
        absent: None,
        speed: 1.5,
    };
    assert_eq!(troll.deserialize(), Ok(expected));
}

#[test]
fn an_enum_takes_its_variant_from_the_class() {
    #[derive(Debug, PartialEq, Deserialize)]
    enum Thing {
        SpawnPoint,
        Chest(Loot),
        Sign { x: f32 },
    }
    assert_eq!(object("spawn point", "").deserialize(), Ok(Thing::SpawnPoint));
    assert_eq!(
        object("chest", "<property name='coins' value='2'/>").deserialize(),
        Ok(Thing::Chest(Loot { coins: 2 }))
    );
    assert_eq!(object("SIGN", "").deserialize(), Ok(Thing::Sign { x: 4.5 }));
    assert!(
        object("tree", "").deserialize::<Thing>().unwrap_err().message.contains("unknown variant `tree`")
    );
}

#[test]
fn an_error_names_the_object_and_the_property() {
    let error = |properties| object("chest", properties).deserialize::<Loot>().unwrap_err().to_string();
    assert_eq!(
        error("<property name='Coins' value='many'/>"),
        r#"object 12: "Gruk": property `Coins`: expected u8, found "many""#
    );
    assert!(
        error("<property name='coins' value='300'/>")
            .contains("property `coins`: invalid value: integer `300`")
    );
    assert!(error("").contains("property `coins`: it is missing"));

    let nested = object("", "<property name='loot' type='list'><item type='class'/></property>");
    let error = nested.properties.deserialize::<std::collections::BTreeMap<String, Vec<Loot>>>().unwrap_err();
    assert!(error.to_string().starts_with("property `loot.0.coins`: it is missing"), "{error}");
}
