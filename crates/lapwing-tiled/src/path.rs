//! References between files, resolved by their spelling alone.

use relative_path::RelativePath;

/// Resolves `reference` against the file `holder` that contains it.
///
/// Backslashes become slashes, and `.` and `..` are folded away. A leading `..`, an absolute path and a
/// URL are kept. An empty reference stays empty.
///
/// ```
/// # use lapwing_tiled::resolve_path;
/// assert_eq!(resolve_path("maps/cave.tmx", r"..\art\rock.png"), "art/rock.png");
/// assert_eq!(resolve_path("cave.tmx", "../rock.png"), "../rock.png");
/// ```
pub fn resolve_path(holder: &str, reference: &str) -> String {
    let reference = reference.replace('\\', "/");
    if reference.is_empty() {
        return reference;
    }
    let joined = if root_len(&reference) > 0 {
        reference
    } else {
        let holder = holder.replace('\\', "/");
        holder[..holder.rfind('/').map_or(0, |slash| slash + 1)].to_owned() + &reference
    };
    let (root, rest) = joined.split_at(root_len(&joined));
    let path = root.to_owned() + RelativePath::new(rest).normalize().as_str();
    if path.is_empty() { ".".into() } else { path }
}

/// The length of a leading `/`, `//`, `C:/` or `https://`.
fn root_len(path: &str) -> usize {
    let scheme = path.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let start = if path[scheme..].starts_with(":/") { scheme + 1 } else { 0 };
    start + path[start..].bytes().take_while(|&byte| byte == b'/').count()
}
