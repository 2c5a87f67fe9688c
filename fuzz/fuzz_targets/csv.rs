//! Compares the CSV scanner with the standard library's number parser.
#![no_main]

use lapwing_tiled::{GID_MASK, Loader};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Folding bytes onto a small alphabet makes nearly every input a plausible row.
    let text: String =
        data.iter().map(|byte| char::from(b"0123456789,,,, \n"[usize::from(byte % 16)])).collect();
    let fields: Vec<&str> = text.split(',').map(str::trim).collect();
    if fields.last() == Some(&"") {
        return;
    }
    let expected: Option<Vec<u32>> =
        fields.iter().map(|field| if field.is_empty() { Some(0) } else { field.parse().ok() }).collect();
    let width = fields.len();
    let file =
        format!("<map><layer width='{width}' height='1'><data encoding='csv'>{text}</data></layer></map>");
    let map = Loader::new("m", file.as_bytes()).and_then(|loader| loader.finish()?.document.into_map());
    assert_eq!(map.is_ok(), expected.is_some());
    if let (Ok(map), Some(expected)) = (map, expected) {
        let tiles = map.layers[0].as_tiles().unwrap();
        for (x, gid) in (0..).zip(expected) {
            assert_eq!(tiles.get(x, 0), if gid & GID_MASK == 0 { 0 } else { gid });
        }
    }
});
