//! Tile data, chunks and the tiles that gids stand for.

use lapwing_tiled::{FLIP_HORIZONTAL, GID_MASK, Image, ProblemKind, Rect};
use proptest::prelude::*;

use crate::{load, map, pack, seeded, tiles, tmj, tmx};

const SHEET: &str = "<tileset firstgid='1' name='rock' tilewidth='16' tileheight='16' margin='1' spacing='2'
    columns='9' tilecount='81'><image source='rock.png' width='999' height='999'/></tileset>";

pub fn gid() -> impl Strategy<Value = u32> {
    prop_oneof![3 => Just(0), 3 => 1..10u32, 3 => 1..10_000u32, 1 => 1..1_000_000u32, 1 => any::<u32>()]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn csv_reads_the_same_however_it_is_spaced(
        fields in prop::collection::vec((gid(), 0..40usize, 0..60usize), 1..400),
    ) {
        let space = |choice: usize| *[" ", "\r\n", "\t", "\n          "].get(choice).unwrap_or(&"");
        let text: Vec<_> = fields.iter().map(|&(gid, a, b)| format!("{}{gid}{}", space(a), space(b))).collect();
        let layer = format!("<layer width='{}' height='1'><data encoding='csv'>{}</data></layer>", text.len(), text.join(","));
        let map = map(&[("m", &tmx(&layer))]);
        for (x, &(gid, ..)) in (0..).zip(&fields) {
            prop_assert_eq!(tiles(&map).get(x, 0), if gid & GID_MASK == 0 { 0 } else { gid });
        }
    }
}

#[test]
fn a_bad_field_is_found_wherever_it_lies_in_a_long_row() {
    for bad in ["x", "1 2", "4294967296", "123456789012345678901234", "1.5", "é", "1;2"] {
        for position in 0..100 {
            let mut fields = vec!["17"; 200];
            fields[position] = bad;
            let layer = format!(
                "<layer width='200' height='1'><data encoding='csv'>\n{}</data></layer>",
                fields.join(",")
            );
            let error = load(&[("m", &tmx(&layer))]).unwrap_err();
            assert_eq!((error.kind, error.line), (ProblemKind::TileData, Some(3)));
            assert!(error.message.contains(&format!("{bad:?} is not a tile id")), "{error}");
        }
    }
}

#[test]
fn gids_are_read_as_other_tools_write_them() {
    let map =
        map(&[("m", &tmj(r#""layers":[{"type":"tilelayer","data":[-2147483645, 2.0, -1, 2147483648]}]"#))]);
    assert_eq!(tiles(&map).cells().collect::<Vec<_>>(), [(0, 0, 3 | FLIP_HORIZONTAL), (1, 0, 2)]);
    assert_eq!(tiles(&map).gids, [2, 3]);
}

#[test]
fn base64_may_be_broken_into_lines_and_gzip_may_be_called_zlib() {
    let text = pack(&[1, 2, 3, 4], "gzip");
    let (head, tail) = text.split_at(10);
    let layer =
        format!("<layer><data encoding='base64' compression='zlib'>\n {head}\r\n {tail}\n</data></layer>");
    assert_eq!(tiles(&map(&[("m", &tmx(&layer))])).gids, [1, 2, 3, 4]);
}

#[test]
fn a_large_compressed_layer_streams_in_whole() {
    let gids: Vec<u32> = (0..500 * 300).map(|i| 1 + i * 7 % 1001).collect();
    let layer = format!(
        "<layer width='500' height='300'><data encoding='base64' compression='zlib'>{}</data></layer>",
        pack(&gids, "zlib")
    );
    let map = map(&[("m", &tmx(&layer))]);
    assert!((0..).zip(gids).all(|(i, gid)| tiles(&map).get(i % 500, i / 500) == gid));
}

#[test]
fn a_sparse_infinite_map_costs_what_it_holds() {
    let chunk =
        |x: i32, y: i32, gid: u32| format!("<chunk x='{x}' y='{y}' width='1' height='1'>{gid}</chunk>");
    let chunks = [chunk(-900_000_001, -1, 5), chunk(900_000_000, 17, 6), chunk(999_999_999, 999, 0)].concat();
    let text = tmx(&format!("<layer><data encoding='csv'>{chunks}</data></layer>"))
        .replace("<map", "<map infinite='1'");
    let map = map(&[("m", &text)]);
    assert_eq!(tiles(&map).chunks.len(), 2);
    assert_eq!(tiles(&map).get(-900_000_001, -1), 5);
    assert_eq!(map.bounds(), Rect { x: -900_000_016, y: -16, width: 1_800_000_032, height: 48 });
}

#[test]
fn an_empty_infinite_map_covers_one_cell() {
    let text = tmx("<layer><data encoding='csv'>\n</data></layer>").replace("<map", "<map infinite='1'");
    assert_eq!(map(&[("m", &text)]).bounds(), Rect { x: 0, y: 0, width: 1, height: 1 });
}

#[test]
fn columns_come_from_the_real_image() {
    let map = map(&[("m", &tmx(SHEET))]);
    let tileset = &map.tilesets[0].tileset;
    assert_eq!(tileset.columns_and_rows([53, 52]), [3, 2]);
    assert_eq!(tileset.tile_rect(4, [53, 52]), Some(Rect { x: 19, y: 19, width: 16, height: 16 }));
    assert_eq!(tileset.tile_rect(6, [53, 52]), None);
    assert_eq!(tileset.tile_rect(0, [16, 16]), None);
}

#[test]
fn a_collection_has_gaps_sub_rectangles_and_embedded_images() {
    let mut map = map(&[(
        "m",
        &tmx("<tileset firstgid='1'>
        <tile id='7' x='4' y='2' width='100' height='3'><image source='a.png'/></tile>
        <tile id='2'><image format='png'><data encoding='base64'>AQID</data></image></tile></tileset>
        <objectgroup><object gid='3'/></objectgroup>"),
    )]);
    let tileset = &map.tilesets[0].tileset;
    assert_eq!(tileset.tile_rect(7, [10, 10]), Some(Rect { x: 4, y: 2, width: 6, height: 3 }));
    assert_eq!(tileset.tile_rect(2, [5, 6]), Some(Rect { x: 0, y: 0, width: 5, height: 6 }));
    assert_eq!(tileset.tile_rect(3, [5, 6]), None);
    assert_eq!(tileset.tile_image(2).unwrap().source, lapwing_tiled::ImageSource::Embedded([1, 2, 3].into()));
    map.size_tile_objects(&|_| Some([5, 6]));
    assert_eq!(map.objects().map(|object| (object.width, object.height)).next(), Some((5.0, 6.0)));
}

#[test]
fn a_tile_that_no_tileset_has_is_a_warning_with_its_place() {
    let content = "<layer name='floor'><data encoding='csv'>1,6,7,8</data></layer>
        <objectgroup><object id='4' name='chest' gid='9'/></objectgroup>";
    let map = map(&[("m", &tmx(&format!("{SHEET}{content}")))]);
    let warnings: Vec<_> =
        map.check_tiles(&|_: &Image| Some([53, 52])).iter().map(ToString::to_string).collect();
    assert_eq!(warnings.len(), 2);
    assert!(warnings[0].starts_with(r#"m: cell 0,1 of layer "floor" uses the tile id 7"#), "{warnings:?}");
    assert!(warnings[1].starts_with(r#"m: object 4: "chest" uses the tile id 9"#), "{warnings:?}");
    assert_eq!(map.check_tiles(&|_| Some([53, 53])), []);
}

#[test]
fn groups_pass_their_settings_down() {
    let map = map(&[(
        "m",
        &tmx("<group offsetx='3' opacity='0.5' tintcolor='#ff0000' parallaxx='2' visible='0'>
        <imagelayer name='Sky' offsetx='4' offsety='1' opacity='0.5' tintcolor='#00ffffff' parallaxx='3'/>
        </group><objectgroup/>"),
    )]);
    let [_, sky, outside] = map.flat_layers()[..] else { panic!("three layers") };
    assert_eq!((sky.offset, sky.opacity, sky.parallax, sky.visible), ([7.0, 1.0], 0.25, [6.0, 1.0], false));
    assert_eq!((sky.tint, sky.parent), ([1.0, 0.0, 0.0, 0.0], Some(0)));
    assert_eq!((outside.offset, outside.visible, outside.parent), ([0.0; 2], true, None));
    assert_eq!(map.layer("SKY"), Some(sky.layer));
}
