//! Which of Lapwing's decoders a file needs. As in the decoders, contents count for more than names.

/// How each kind of file starts, as it is and in the base64 of an image inside a map.
const FORMATS: [(&str, &[u8], Option<&str>); 13] = [
    ("png", b"\x89PNG", Some("iVBORw0KGg")),
    ("jpeg", b"\xff\xd8\xff", Some("/9j/")),
    ("gif", b"GIF8", Some("R0lGOD")),
    ("bmp", b"BM", Some("Qk")),
    ("webp", b"WEBP", Some("UklGR")),
    ("wav", b"WAVE", None),
    ("ogg", b"OggS", None),
    ("mp3", b"ID3", None),
    ("outline-fonts", b"\0\x01\0\0", None),
    ("outline-fonts", b"true", None),
    ("outline-fonts", b"OTTO", None),
    ("outline-fonts", b"ttcf", None),
    ("woff2", b"wOF2", None),
];

/// Whether this is a sound PNG file of the kinds that the page unpacks with the browser's inflater.
pub fn is_plain_png(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") else { return false };
    let (mut names, mut data) = (Vec::new(), Vec::new());
    while let Some((length, chunk)) = rest.split_first_chunk()
        && let Some((chunk, after)) = chunk.split_at_checked(u32::from_be_bytes(*length) as usize + 8)
    {
        if chunk.starts_with(b"IDAT") {
            data.extend(&chunk[4..chunk.len() - 4]);
        }
        names.push(&chunk[..4]);
        rest = after;
    }
    let has = |name: &[u8]| names.contains(&name);
    // Bit depth, colour type, compression, filtering and interlacing.
    let is_plain = match bytes.get(24..29) {
        Some([8, 2 | 6, 0, 0, 0]) => !has(b"tRNS"),
        header => matches!(header, Some([_, 3, 0, 0, 0])),
    };
    // A browser refuses a wrong checksum, and anything after it.
    let mut inflater = flate2::bufread::ZlibDecoder::new(&data[..]);
    (is_plain && has(b"IEND") && !has(b"acTL") && lapwing::decode_image(bytes).is_ok())
        && std::io::copy(&mut inflater, &mut std::io::sink()).is_ok()
        && inflater.into_inner().is_empty()
}

/// The cargo features of `lapwing` without which this file might not load.
pub fn needed(path: &str, bytes: &[u8]) -> Vec<&'static str> {
    let head = bytes.strip_prefix(b"RIFF").and_then(|rest| rest.get(4..)).unwrap_or(bytes);
    let starts = FORMATS.iter().filter(|(_, start, _)| head.starts_with(start));
    let mut features: Vec<_> = starts.map(|(feature, ..)| *feature).collect();
    if path.to_lowercase().ends_with(".toml") {
        features.push("toml");
    }
    let is_utf16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    if !is_utf16 && matches!(bytes, [0xff, 0xe0..=0xff, ..]) {
        features.push("mp3");
    }
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    if is_utf16 || matches!(unmarked, [b'<' | b'{', ..]) {
        // Without its zero bytes, UTF-16 shows its ASCII words.
        let text = String::from_utf8_lossy(bytes).replace('\0', "");
        let declaration = text.split_once("?>").map(|(start, _)| start.to_lowercase()).unwrap_or_default();
        let is_foreign =
            declaration.contains("encoding") && !declaration.contains("utf-8") && !bytes.is_ascii();
        let marks = [
            ("encodings", is_utf16 || is_foreign),
            (
                "json",
                unmarked.starts_with(b"{") || text.trim_start_matches(['\u{fffd}', ' ']).starts_with('{'),
            ),
            ("deflate", text.contains("zlib") || text.contains("gzip")),
            ("zstd", text.contains("zstd")),
            ("world-patterns", text.contains("\"regexp\"")),
        ];
        features.extend(marks.iter().filter(|(_, found)| *found).map(|(feature, _)| *feature));
        let inside = |start: &str| {
            let mut images =
                text.split("<image").skip(1).filter_map(|image| image.split_once("<data")?.1.split_once('>'));
            images.any(|(_, data)| data.trim_start().starts_with(start))
        };
        features.extend(
            FORMATS.iter().filter(|(.., start)| start.is_some_and(inside)).map(|(feature, ..)| *feature),
        );
    }
    features
}
