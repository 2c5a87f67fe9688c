//! Tile data in any encoding, streamed into chunks a band of rows at a time.

mod binary;
mod chunks;
mod csv;

use crate::limits::{MAX_CELLS, MAX_CHUNKS, MAX_COORDINATE, MAX_SIDE};
use crate::problem::{Problem, ProblemKind, Result, quote};
use crate::read::Reader;
use crate::sort::sort_by;
use crate::syntax::Node;
use crate::{CHUNK_SIDE, Rect, TileLayer};
pub(crate) use binary::decode_base64;
use chunks::Chunks;

/// A stream of gids.
trait Gids {
    /// Fills `out`, and says how many gids that took. Fewer than fit means that the stream has ended.
    fn read(&mut self, out: &mut [u32]) -> std::result::Result<usize, Damage>;
}

/// Why a stream of gids broke off.
struct Damage {
    /// The position in the encoded text, where there is one to point at.
    at: Option<usize>,
    cause: String,
}

impl Reader<'_> {
    /// Refuses a map that is too large, before any of its cells is decoded.
    pub(crate) fn check_cell_limits(&mut self, map: &Node, map_size: [u32; 2]) -> Result<()> {
        let (mut cells, mut chunks) = (0, Vec::new());
        let mut whole_chunks = 0;
        let mut pending = vec![map];
        while let Some(group) = pending.pop() {
            pending.extend(group.all("group"));
            for layer in group.all("layer") {
                chunks.clear();
                for (_, rect) in self.blocks(layer, map_size)? {
                    cells += u64::from(rect.width) * u64::from(rect.height);
                    match chunks::span(rect) {
                        // An infinite map's small blocks share chunks.
                        (first, 1) => chunks.push(first),
                        (_, count) => whole_chunks += count,
                    }
                }
                sort_by(&mut chunks, Ord::cmp);
                whole_chunks += chunks.chunk_by(PartialEq::eq).count() as u64;
                let excess = match () {
                    () if cells > MAX_CELLS => format!("{cells} cells, over the limit of {MAX_CELLS}"),
                    () if whole_chunks > MAX_CHUNKS => {
                        format!("{whole_chunks} chunks, over the limit of {MAX_CHUNKS}")
                    }
                    () => continue,
                };
                let message = format!("layer {} brings the map to {excess}", quote(layer.str("name")));
                return Err(self.problem(ProblemKind::Limit, layer.offset, message));
            }
        }
        Ok(())
    }

    /// The elements of a layer that hold cells, each with the cells that it covers.
    fn blocks<'n, 't>(
        &mut self,
        layer: &'n Node<'t>,
        map_size: [u32; 2],
    ) -> Result<Vec<(&'n Node<'t>, Rect)>> {
        let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
        let origin = ["x", "y"].map(|name| self.int(layer, name).unwrap_or(0));
        let mut blocks = Vec::new();
        for node in [data].into_iter().chain(data.all("chunk")).filter(|node| !node.text.is_empty()) {
            let (sized, default) = if node.name == "data" { (layer, map_size) } else { (node, [16, 16]) };
            let width = self.size(sized, "width", MAX_SIDE)?.unwrap_or(default[0]);
            let height = self.size(sized, "height", MAX_SIDE)?.unwrap_or(default[1]);
            let x = self.block_start(node, "x", origin[0])?;
            let y = self.block_start(node, "y", origin[1])?;
            blocks.push((node, Rect { x, y, width, height }));
        }
        Ok(blocks)
    }

    fn block_start(&self, node: &Node, name: &str, origin: i32) -> Result<i32> {
        let limit = f64::from(MAX_COORDINATE);
        let text = node.get(name).unwrap_or("0");
        let (kind, fault) = match text.trim_ascii().parse::<f64>().map(|start| start + f64::from(origin)) {
            Ok(start) if start.abs() <= limit => return Ok(start as i32),
            Ok(_) => (ProblemKind::Limit, format!("further from the origin than the limit of {limit} cells")),
            Err(_) => (ProblemKind::TileData, "not a number".into()),
        };
        Err(self.problem(
            kind,
            node.offset,
            format!("`{name}` of this {} is {}, {fault}", node.name, quote(text)),
        ))
    }

    pub(crate) fn tile_layer(&mut self, layer: &Node, map_size: [u32; 2]) -> Result<TileLayer> {
        let mut chunks = Chunks::default();
        let mut band = Vec::new();
        let format = |name| layer.child("data").map_or("", |data| data.str(name).trim_ascii());
        let (encoding, compression) = (format("encoding"), format("compression"));
        for (node, rect) in self.blocks(layer, map_size)? {
            let result = match encoding {
                "" | "csv" => fill(&mut chunks, &mut band, rect, &mut csv::Csv::new(node.text.as_bytes())),
                "base64" if compression == "zstd" && !cfg!(feature = "zstd") => {
                    return Err(Problem::needs_feature(
                        self.file,
                        "a layer is compressed with Zstandard",
                        "zstd",
                    ));
                }
                "base64" => binary::read(&node.text, compression, &mut |gids| {
                    fill(&mut chunks, &mut band, rect, gids)
                }),
                other => {
                    Err(Damage::from(format!("the encoding {} is neither csv nor base64", quote(other))))
                }
            };
            let describe =
                |cause: &str| format!("the tile data of layer {} {cause}", quote(layer.str("name")));
            let found = result.map_err(|Damage { at, cause }| {
                let offset = at.map_or(node.offset, |at| self.offset_of(node, &node.text.as_bytes()[at..]));
                self.problem(ProblemKind::TileData, offset, describe(&format!("is damaged: {cause}")))
            })?;
            let wanted = rect.width as usize * rect.height as usize;
            if found != wanted {
                let count = if found > wanted { "more".into() } else { found.to_string() };
                let message = describe(&format!(
                    "should have {}x{} = {wanted} cells, but has {count}",
                    rect.width, rect.height
                ));
                // Tiled lets `<tile>` elements end early, and reads a last empty CSV field as 0.
                let last_is_blank = found + 1 == wanted && node.text.trim_ascii_end().ends_with(',');
                if found > wanted || !(encoding.is_empty() || last_is_blank) {
                    return Err(self.problem(ProblemKind::TileData, node.offset, message));
                }
                self.warn(ProblemKind::TileData, node, message + "; the rest are left empty");
            }
        }
        Ok(chunks.finish())
    }
}

impl From<String> for Damage {
    fn from(cause: String) -> Self {
        Self { at: None, cause }
    }
}

/// Pours gids into a rectangle, and counts them up to one more than it holds.
fn fill(
    chunks: &mut Chunks,
    band: &mut Vec<u32>,
    rect: Rect,
    gids: &mut dyn Gids,
) -> std::result::Result<usize, Damage> {
    let (width, bottom) = (rect.width as usize, rect.y + rect.height as i32);
    let (mut y, mut total) = (rect.y, 0);
    while y < bottom && width > 0 {
        let rows = (CHUNK_SIDE as i32 - y.rem_euclid(CHUNK_SIDE as i32)).min(bottom - y);
        let length = rows as usize * width;
        if band.len() < length {
            // Fresh zeroed memory costs nothing until it is written, which matters if the data is short.
            *band = vec![0; length];
        }
        let count = gids.read(&mut band[..length])?;
        let used = count.next_multiple_of(width);
        band[count..used].fill(0);
        chunks.write(rect.x, y, width, &band[..used]);
        total += count;
        if count < length {
            return Ok(total);
        }
        y += rows;
    }
    Ok(total + gids.read(&mut [0])?)
}
