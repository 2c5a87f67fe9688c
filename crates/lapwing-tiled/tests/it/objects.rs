//! Objects, and what they take from templates and tiles.

use lapwing_tiled::{Document, FLIP_VERTICAL, HorizontalAlign, Object, ProblemKind, Shape};

use crate::{load, map, tmj, tmx};

const BEASTS: &str = "<tileset name='beasts' tilewidth='8' tileheight='12'>
    <image source='beasts.png' width='32' height='12'/>
    <tile id='2' class='bat'><properties>
     <property name='wings' value='2'/><property name='hp' value='1'/><property name='mood' value='calm'/>
    </properties></tile></tileset>";
const BAT: &str = "<template><tileset firstgid='1' source='../beasts.tsx'/>
    <object name='Bat' gid='1073741827' rotation='90' visible='0' opacity='0.5'><properties>
     <property name='HP' value='5'/><property name='mood' value='cross'/>
     <property name='cry' type='file' value='cry.ogg'/>
    </properties></object></template>";

#[test]
fn an_instance_overrides_its_template_which_overrides_its_tile() {
    let text = tmx("<tileset firstgid='50' source='beasts.tsx'/><objectgroup>
        <object id='1' template='t/bat.tx' x='3'><properties><property name='Mood' value='wild'/></properties></object>
        <object id='2' template='t/bat.tx' name='Boss' type='boss' gid='50' width='30' height='40'
            rotation='0' visible='1' opacity='1'/></objectgroup>");
    let map = map(&[("m", &text), ("beasts.tsx", BEASTS), ("t/bat.tx", BAT)]);
    let facts = |o: &Object| (o.gid, o.width, o.height, o.rotation, o.visible, o.opacity);
    let (bat, boss) = (map.object(1).unwrap(), map.object(2).unwrap());
    assert_eq!(
        (&*bat.name, &*bat.class, facts(bat)),
        ("Bat", "bat", (52 | FLIP_VERTICAL, 8.0, 12.0, 90.0, false, 0.5))
    );
    let values = ["wings", "hp", "mood", "cry"].map(|name| bat.properties.str(name).unwrap());
    assert_eq!((values, bat.properties.len()), (["2", "5", "wild", "t/cry.ogg"], 4));
    assert_eq!((&*boss.name, &*boss.class, facts(boss)), ("Boss", "boss", (50, 30.0, 40.0, 0.0, true, 1.0)));
    assert_eq!((boss.properties.get("wings"), map.tilesets.len()), (None, 1));
}

#[test]
fn a_tileset_that_only_a_template_names_joins_the_map_above_every_gid_in_use() {
    let text = tmx("<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='grown.png' width='8' height='8'/></tileset>
        <layer><data encoding='csv'>1,2,3,90</data></layer>
        <objectgroup><object template='t/bat.tx'/><object template='t/bat.tx'/></objectgroup>");
    let map = map(&[("m", &text), ("beasts.tsx", BEASTS), ("t/bat.tx", BAT)]);
    assert_eq!((map.tilesets.len(), map.locate(90)), (2, Some((0, 89))));
    assert!(map.objects().all(|object| map.locate(object.gid) == Some((1, 2))));
}

#[test]
fn a_templates_tile_is_found_in_a_tileset_that_has_outgrown_its_range() {
    let text = tmx("<tileset firstgid='1' source='beasts.tsx'/><tileset firstgid='2' name='other'/>
        <objectgroup><object template='t/bat.tx'/><object template='t/bat.tx'/></objectgroup>");
    let map = map(&[("m", &text), ("beasts.tsx", BEASTS), ("t/bat.tx", BAT)]);
    assert_eq!(map.tilesets.len(), 3);
    assert!(map.objects().all(|object| map.tile(object.gid).unwrap().class == "bat"));
}

#[test]
fn a_template_without_its_tileset_is_a_warning() {
    let text = tmx("<objectgroup><object template='t'/></objectgroup>");
    let loaded = load(&[("m", &text), ("t", "<template><object gid='4'/></template>")]).unwrap();
    assert_eq!((loaded.warnings[0].kind, &*loaded.warnings[0].file), (ProblemKind::UnknownTile, "t"));
}

#[test]
fn a_template_loads_by_itself() {
    let Document::Template(bat) = load(&[("t/bat.tx", BAT), ("beasts.tsx", BEASTS)]).unwrap().document else {
        panic!("a template")
    };
    assert_eq!((&*bat.object.class, &*bat.tileset.unwrap().tileset.name), ("bat", "beasts"));
}

#[test]
fn a_tiles_collision_shape_may_be_an_instance() {
    let text = tmx(
        "<tileset firstgid='1'><tile id='0'><objectgroup><object template='t'/></objectgroup></tile></tileset>",
    );
    let map =
        map(&[("m", &text), ("t", "<template><object width='3' height='4'><ellipse/></object></template>")]);
    let shape = &map.tile(1).unwrap().shapes[0];
    assert_eq!((&shape.shape, shape.width), (&Shape::Ellipse, 3.0));
}

#[test]
fn a_template_cycle_is_an_error_that_shows_the_cycle() {
    let instance = |of: &str| format!("<template><object template='{of}'/></template>");
    let text = tmx("<objectgroup><object template='a.tx'/></objectgroup>");
    let error = load(&[("m", &text), ("a.tx", &instance("b.tx")), ("b.tx", &instance("a.tx"))]).unwrap_err();
    assert_eq!(error.to_string(), "m -> a.tx: templates form a cycle: a.tx -> b.tx -> a.tx");
    assert_eq!(load(&[("a.tx", &instance("a.tx"))]).unwrap_err().kind, ProblemKind::TemplateCycle);
}

#[test]
fn text_reads_the_same_in_both_syntaxes() {
    let xml = map(&[(
        "m",
        &tmx("<objectgroup><object><text halign='right' bold='1' kerning='0' color='#f00'
        > A &amp; B\r\n<![CDATA[<C>]]></text></object></objectgroup>"),
    )]);
    let json = map(&[(
        "m",
        &tmj(r##""layers":[{"type":"objectgroup","objects":[{"text":
        {"text":" A & B\n<C>","halign":"right","bold":true,"kerning":false,"color":"#ff0000"}}]}]"##),
    )]);
    assert_eq!(xml, json);
    let Shape::Text(text) = &xml.object(1).unwrap().shape else { panic!("text") };
    assert_eq!(
        (&*text.text, text.horizontal_align, text.bold, text.pixel_size),
        (" A & B\n<C>", HorizontalAlign::Right, true, 16)
    );
}
