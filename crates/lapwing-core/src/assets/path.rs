//! Paths of assets: text with `/` between its parts, on every platform.

/// The file that `reference` means when it is written in the file `holder`.
///
/// Backslashes count as slashes, and `.` and `..` are worked out. Nothing else is special.
pub fn resolve(holder: &str, reference: &str) -> String {
    let reference = reference.replace('\\', "/");
    let absolute = reference.starts_with('/') || reference.get(1..3) == Some(":/");
    let folder = &holder[..holder.len() - file_name(holder).len()];
    let whole = if absolute { reference } else { format!("{folder}{reference}") };
    let rest = whole.trim_start_matches('/');
    let mut parts = Vec::new();
    for part in rest.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." && parts.last().is_some_and(|last| *last != "..") {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    format!("{}{}", &whole[..whole.len() - rest.len()], parts.join("/"))
}

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The folder that a path is in, which is empty at the top of the assets.
pub fn folder_of(path: &str) -> &str {
    match path.rfind('/') {
        Some(0) => "/",
        slash => &path[..slash.unwrap_or(0)],
    }
}
