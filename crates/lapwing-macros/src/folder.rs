use std::env;
use std::path::Path;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, LitStr, Result};
use walkdir::{DirEntry, WalkDir};

pub fn find(name: &LitStr) -> Result<TokenStream> {
    let files = match env::var_os("LAPWING_EMBED") {
        Some(_) => embed(name)?,
        None => {
            quote!(::lapwing::Files::Folder { crate_dir: ::core::env!("CARGO_MANIFEST_DIR"), name: #name })
        }
    };
    // Naming the variable makes cargo compile the game again when it changes.
    Ok(quote!({
        const _: ::core::option::Option<&str> = ::core::option_env!("LAPWING_EMBED");
        #files
    }))
}

pub fn embed(name: &LitStr) -> Result<TokenStream> {
    let fault = |cause: String| Error::new(name.span(), format!("cannot embed the asset folder: {cause}"));
    let crate_dir = env::var("CARGO_MANIFEST_DIR").map_err(|error| fault(error.to_string()))?;
    let root = Path::new(&crate_dir).join(name.value());
    let shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter().filter_entry(shown) {
        let entry = entry.map_err(|error| fault(error.to_string()))?;
        if entry.file_type().is_file() {
            let whole = entry.path().to_string_lossy();
            let path =
                entry.path().strip_prefix(&root).unwrap_or(entry.path()).to_string_lossy().replace('\\', "/");
            files.push(quote!((#path, ::core::include_bytes!(#whole))));
        }
    }
    Ok(quote!({
        static FILES: &[(&str, &[u8])] = &[#(#files),*];
        ::lapwing::Files::from(::lapwing::Memory::new(FILES.iter().copied()))
    }))
}
