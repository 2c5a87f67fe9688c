//! How a frame says which assets it needs.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::Index;

use super::{Asset, Loader, Want, resolve};
use crate::did_you_mean;

/// A struct of assets whose paths are written in the code. Derive it:
///
/// - `#[asset("hero.png")]` loads a field from that path.
/// - `#[assets]` fills a field that is itself such a struct.
/// - Any other field starts as its default.
pub trait Assets: Sized + 'static {
    /// Asks for every asset, and makes the struct if all are in.
    #[doc(hidden)]
    fn gather(files: &mut Gather) -> Option<Self>;
}

impl Assets for () {
    fn gather(_: &mut Gather) -> Option<()> {
        Some(())
    }
}

/// A list of assets made while the game runs, by [`file()`], [`named`] or [`declared`]. A tuple of
/// lists is a list too.
pub trait AssetList: 'static {
    /// What the frame is built from.
    type Loaded;

    /// Asks for every asset, and returns them if all are in.
    #[doc(hidden)]
    fn gather(&self, files: &mut Gather) -> Option<Self::Loaded>;
}

/// Notes which assets are asked for, and hands out those that are in.
#[doc(hidden)]
pub struct Gather<'a> {
    /// With none, it only notes.
    pub(crate) loader: Option<&'a Loader>,
    pub(crate) wanted: Vec<Want>,
}

impl Gather<'_> {
    pub fn get<T: Asset>(&mut self, path: &str) -> Option<T> {
        let want = self.wanted.push_mut(Want::of::<T>(&resolve("", path)));
        self.loader?.loaded(want)?.downcast_ref().cloned()
    }
}

/// The list that [`declared`] makes.
pub struct Declared<A>(PhantomData<A>);

/// The assets of a struct that derives [`Assets`].
pub fn declared<A: Assets>() -> Declared<A> {
    Declared(PhantomData)
}

impl<A: Assets> AssetList for Declared<A> {
    type Loaded = A;

    fn gather(&self, files: &mut Gather) -> Option<A> {
        A::gather(files)
    }
}

/// The list that [`file()`] makes.
pub struct Single<T>(String, PhantomData<T>);

/// One asset.
pub fn file<T: Asset>(path: impl Into<String>) -> Single<T> {
    Single(path.into(), PhantomData)
}

impl<T: Asset> AssetList for Single<T> {
    type Loaded = T;

    fn gather(&self, files: &mut Gather) -> Option<T> {
        files.get(&self.0)
    }
}

/// The list that [`named`] makes.
pub struct Named<T>(Vec<(String, String)>, PhantomData<T>);

/// A [`Collection`], from pairs of name and path. Of two pairs with one name, the later counts.
pub fn named<T: Asset>(pairs: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Named<T> {
    Named(pairs.into_iter().map(|(name, path)| (name.into(), path.into())).collect(), PhantomData)
}

impl<T: Asset> AssetList for Named<T> {
    type Loaded = Collection<T>;

    fn gather(&self, files: &mut Gather) -> Option<Collection<T>> {
        let assets: Vec<_> = self.0.iter().map(|(_, path)| files.get(path)).collect();
        self.0.iter().zip(assets).map(|((name, _), asset)| Some((name.clone(), asset?))).collect()
    }
}

macro_rules! tuple_list {
    ($($list:ident $index:tt),*) => {
        impl<$($list: AssetList),*> AssetList for ($($list,)*) {
            type Loaded = ($($list::Loaded,)*);

            fn gather(&self, files: &mut Gather) -> Option<Self::Loaded> {
                let parts = ($(self.$index.gather(files),)*);
                Some(($(parts.$index?,)*))
            }
        }
    };
}

tuple_list!(A 0, B 1);
tuple_list!(A 0, B 1, C 2);
tuple_list!(A 0, B 1, C 2, D 3);

/// Things by name. `collection["hero"]` gives one, and panics with the nearest name if there is none.
#[derive(Clone, Debug)]
pub struct Collection<T>(BTreeMap<String, T>);

impl<T> Collection<T> {
    /// The thing of this name, if there is one.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.get(name)
    }

    /// Every name and thing, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(name, thing)| (name.as_str(), thing))
    }

    /// The thing of this name.
    ///
    /// # Errors
    /// Words that say that there is none, and which name is nearest.
    pub fn find(&self, name: &str) -> Result<&T, String> {
        let hint = || did_you_mean(name, self.0.keys().map(String::as_str));
        self.get(name).ok_or_else(|| format!("nothing is named `{name}`{}", hint()))
    }
}

impl<T> Default for Collection<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> FromIterator<(String, T)> for Collection<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(pairs: I) -> Self {
        let mut things = BTreeMap::new();
        things.extend(pairs);
        Self(things)
    }
}

impl<T> Index<&str> for Collection<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, name: &str) -> &T {
        match self.find(name) {
            Ok(thing) => thing,
            Err(message) => panic!("{message}"),
        }
    }
}
