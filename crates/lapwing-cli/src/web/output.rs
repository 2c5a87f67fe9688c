//! Writing a site to a folder and a zip.

use std::io::{self, Write};
use std::path::{Component, Path, absolute};
use std::{error, fs};

use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use lapwing::Result;

use super::project::Project;
use super::site::{PAGE, Site};
use super::{at, fault};

/// Lists what a build wrote, which is all that the next one may replace.
const RECORD: &str = ".lapwing-site";
/// itch.io's limits: files in a zip, bytes in one of them, and bytes in all.
const ITCH: (usize, usize, usize) = (1000, 200_000_000, 500_000_000);

/// Refuses a folder in which a build would do harm.
pub fn check(folder: &Path, project: &Project) -> Result {
    let place = absolute(folder).map_err(at(folder))?;
    let mut known = place.ancestors().filter_map(|above| above.canonicalize().ok());
    let assets = project.asset_folder().and_then(|assets| assets.canonicalize().ok());
    if known.next().zip(assets).is_some_and(|(place, assets)| place.starts_with(assets)) {
        return Err(at(folder)("the site cannot go inside the game's assets"));
    }
    if folder.exists()
        && !folder.join(RECORD).exists()
        && fs::read_dir(folder).map_err(at(folder))?.next().is_some()
    {
        return Err(at(folder)("the folder has files that are not from a build; name an empty or a new one"));
    }
    Ok(())
}

pub fn write(site: &Site, folder: &Path, name: &str) -> Result {
    let zip_name = format!("{name}.zip");
    let zip = zip(site).map_err(|cause| fault(format!("cannot make the zip: {cause}")))?;
    let before = fs::read_to_string(folder.join(RECORD)).unwrap_or_default();
    let is_inside =
        |path: &&str| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    // One that is already gone is no loss.
    before.lines().filter(is_inside).for_each(|path| _ = fs::remove_file(folder.join(path)));
    let record: String = site.files.keys().chain([&zip_name]).flat_map(|path| [path, "\n"]).collect();
    let extras = [(RECORD, record.as_bytes()), (&zip_name, &zip)];
    for (path, bytes) in extras.into_iter().chain(site.files.iter().map(|(path, bytes)| (&**path, &**bytes)))
    {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&file, bytes))
            .map_err(at(&file))?;
    }
    describe(site).map_err(|error| fault(error.to_string()))?;
    eprintln!("Wrote {} and {}", folder.join(PAGE).display(), folder.join(zip_name).display());
    Ok(())
}

fn zip(site: &Site) -> std::result::Result<Vec<u8>, Box<dyn error::Error>> {
    let mut zip = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut zip);
    for (path, bytes) in &site.files {
        let (mut entry, config) =
            archive.new_file(path.as_str()).compression_method(rawzip::CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()?;
    Ok(zip)
}

fn describe(site: &Site) -> io::Result<()> {
    for (route, files) in &site.downloads {
        let mut size = 0;
        for file in files {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
            gzip.write_all(&site.files[file])?;
            size += gzip.finish()?.len();
        }
        eprintln!("{route:>8}: {} kB of wasm and script, gzipped", size.div_ceil(1000));
    }
    let sizes = || site.files.values().map(Vec::len);
    let assets =
        site.files.iter().filter(|(path, _)| path.starts_with("assets/")).map(|(_, bytes)| bytes.len());
    eprintln!("  assets: {} kB in {} files", assets.clone().sum::<usize>().div_ceil(1000), assets.count());
    eprintln!("decoders: {}", Vec::from_iter(site.features.iter().copied()).join(", "));
    if site.files.len() > ITCH.0 || sizes().any(|size| size > ITCH.1) || sizes().sum::<usize>() > ITCH.2 {
        eprintln!(
            "warning: itch.io takes at most 1,000 files, of 200 MB each and 500 MB in all, and the site is past that"
        );
    }
    Ok(())
}
