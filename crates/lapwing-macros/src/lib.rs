//! Lapwing's macros. Use them through the `lapwing` crate.

mod assets;
mod folder;

use proc_macro::TokenStream;
use syn::{DeriveInput, LitStr, parse_macro_input};

/// Makes a struct loadable as a frame's assets.
///
/// - `#[asset("hero.png")]` loads a field from that path among the game's assets.
/// - `#[assets]` fills a field that is itself such a struct.
/// - Any other field starts as its default.
#[proc_macro_derive(Assets, attributes(asset, assets))]
pub fn derive_assets(input: TokenStream) -> TokenStream {
    assets::derive(&parse_macro_input!(input as DeriveInput))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// The game's asset folder, named from the folder of its `Cargo.toml`.
///
/// The game finds it beside the program, or else in the crate, from wherever it is started. If the
/// environment variable `LAPWING_EMBED` is set while compiling, the files go into the program instead.
#[proc_macro]
pub fn asset_folder(input: TokenStream) -> TokenStream {
    folder::find(&parse_macro_input!(input as LitStr)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// As [`asset_folder!`], always putting the files into the program. Hidden files are left out.
#[proc_macro]
pub fn embedded_folder(input: TokenStream) -> TokenStream {
    folder::embed(&parse_macro_input!(input as LitStr)).unwrap_or_else(syn::Error::into_compile_error).into()
}
