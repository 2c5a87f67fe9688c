//! Feeds raw bytes to the decompressors, past the base64 that would stop most mutations.
#![no_main]

use base64::Engine;
use lapwing_tiled::Loader;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choice, bytes)) = data.split_first() else { return };
    let compression = ["", "zlib", "zstd"][usize::from(choice % 3)];
    let text = base64::engine::general_purpose::STANDARD.encode(bytes);
    let data = format!("<data encoding='base64' compression='{compression}'>{text}</data>");
    let file = format!("<map><layer width='4' height='4'>{data}</layer></map>");
    if let Ok(map) = Loader::new("m", file.as_bytes()).and_then(|loader| loader.finish()?.document.into_map())
    {
        assert!(map.layers[0].as_tiles().unwrap().cells().all(|(x, y, _)| x < 4 && y < 4));
    }
});
