//! Spellings from earlier versions of Tiled.

use lapwing_tiled::{Frame, Value, WangKind, WangTile};

use crate::{map, tiles, tmj, tmx};

#[test]
fn an_early_map_has_a_doctype_tile_elements_and_no_ids() {
    let text =
        tmx("<layer x='1' y='-1' width='2' height='1'><data><tile/><tile gid='2'></tile></data></layer>
        <imagelayer x='5' y='6'/><objectgroup><object/><object id='4'/><object/></objectgroup>");
    let map = map(&[("m", &format!("<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n{text}"))]);
    assert_eq!(tiles(&map).cells().collect::<Vec<_>>(), [(2, -1, 2)]);
    assert_eq!(map.layers.iter().map(|layer| layer.id).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(map.layers[1].offset, [5.0, 6.0]);
    assert_eq!((map.objects().map(|object| object.id).collect(), map.next_object_id), (vec![5, 4, 6], 7));
}

#[test]
fn json_dictionaries_and_terrains_equal_their_xml() {
    let json = map(&[(
        "m",
        &tmj(r#""properties":{"lives":"3"},"propertytypes":{"lives":"int"},"tilesets":[{
        "firstgid":1,"terrains":[{"name":"grass","tile":-1},{"name":"sand","tile":3}],
        "tiles":{"3":{"terrain":[0,1,-1,1],"type":"dune"}},
        "tileproperties":{"3":{"slow":true},"10":{"cry":"a.ogg"}},"tilepropertytypes":{"10":{"cry":"file"}}}]"#),
    )]);
    let xml = map(&[("m", &tmx("<properties><property name='lives' type='int' value='3'/></properties>
        <tileset firstgid='1'><terraintypes><terrain name='grass' tile='-1'/><terrain name='sand' tile='3'/></terraintypes>
        <tile id='10'><properties><property name='cry' type='file' value='a.ogg'/></properties></tile>
        <tile id='3' terrain='0,1,,1' type='dune'><properties><property name='slow' type='bool' value='true'/></properties></tile>
        </tileset>"))]);
    assert_eq!(json, xml);
    assert_eq!(json.properties.get("lives"), Some(&Value::Int(3)));
    let set = &json.tilesets[0].tileset.wang_sets[0];
    assert_eq!(
        (set.kind, &set.tiles[..]),
        (WangKind::Corner, &[WangTile { tile: 3, colors: [0, 2, 0, 2, 0, 0, 0, 1] }][..])
    );
}

#[test]
fn wang_sets_with_separate_edge_and_corner_colours_are_unified() {
    let map = map(&[(
        "m",
        &tmx("<tileset firstgid='1'><wangsets><wangset name='w'>
        <wangcornercolor name='grass'/><wangedgecolor name='road'/><wangtile tileid='5' wangid='0x10000001'/>
        </wangset></wangsets></tileset>"),
    )]);
    let set = &map.tilesets[0].tileset.wang_sets[0];
    let names = set.tiles[0]
        .colors
        .map(|index| index.checked_sub(1).map_or("", |i| &set.colors[usize::from(i)].name));
    assert_eq!(names, ["road", "", "", "", "", "", "", "grass"]);
}

#[test]
fn animation_written_as_properties_plays() {
    let map = map(&[("m", &tmx("<tileset firstgid='1'><tile id='0'><properties>
        <property name='animation-frame0' value='4'/><property name='animation-delay0' value='25'/></properties>
        <objectgroup><properties><property name='solid' value='1'/></properties></objectgroup></tile></tileset>"))]);
    assert_eq!(map.tile(1).unwrap().animation, [Frame { tile: 4, duration: 250 }]);
    assert_eq!(map.tile(1).unwrap().properties.bool("solid"), Some(true));
}
