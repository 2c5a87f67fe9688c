use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Error, Field, LitStr, Result};

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(Error::new(input.ident.span(), "only a struct can derive `Assets`"));
    };
    let values = data.fields.iter().map(gather).collect::<Result<Vec<_>>>()?;
    let locals: Vec<_> = (0..values.len()).map(|index| format_ident!("field_{index}")).collect();
    let (name, members) = (&input.ident, data.fields.members());
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    // Every field is asked for before the first `?`, so that all the files load at the same time.
    Ok(quote! {
        impl #generics ::lapwing::Assets for #name #arguments #bounds {
            #[allow(unused_variables)]
            fn gather(files: &mut ::lapwing::Gather) -> ::core::option::Option<Self> {
                #(let #locals = #values;)*
                ::core::option::Option::Some(Self { #(#members: #locals?,)* })
            }
        }
    })
}

/// An expression for the field's value, which is `None` until that is loaded.
fn gather(field: &Field) -> Result<TokenStream> {
    let (kind, files) = (&field.ty, quote!(files));
    let mut marks =
        field.attrs.iter().filter(|attr| attr.path().is_ident("asset") || attr.path().is_ident("assets"));
    match (marks.next(), marks.next()) {
        (_, Some(second)) => Err(Error::new(second.span(), "a field is loaded from one place only")),
        (None, _) => {
            let default = quote_spanned!(kind.span()=> <#kind as ::core::default::Default>::default());
            Ok(quote!(::core::option::Option::Some(#default)))
        }
        (Some(mark), _) if mark.path().is_ident("assets") => {
            let message = "`#[assets]` takes no path; to load one file, write `#[asset(\"…\")]`";
            mark.meta.require_path_only().map_err(|_| Error::new(mark.span(), message))?;
            Ok(quote_spanned!(kind.span()=> <#kind as ::lapwing::Assets>::gather(#files)))
        }
        (Some(mark), _) => {
            let message = "name the file, as in `#[asset(\"hero.png\")]`";
            let path: LitStr = mark.parse_args().map_err(|_| Error::new(mark.span(), message))?;
            Ok(quote_spanned!(kind.span()=> #files.get::<#kind>(#path)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistakes_are_explained() {
        for (source, words) in [
            ("enum Art {}", "only a struct"),
            ("struct Art { #[asset] hero: Image }", "name the file"),
            (r#"struct Art { #[assets("a.png")] hero: Image }"#, "takes no path"),
            (r#"struct Art { #[asset("a.png")] #[asset("b.png")] hero: Image }"#, "one place only"),
        ] {
            let error = derive(&syn::parse_str(source).unwrap()).unwrap_err();
            assert!(error.to_string().contains(words), "{error}");
        }
    }
}
