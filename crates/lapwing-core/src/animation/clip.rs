use std::sync::Arc;

use crate::{Animation, Collection, Facing};

/// One thing that a sprite does, such as `walk`, with an animation for each way that it may face.
/// A clone is cheap. [`SpriteSheet::clip`](crate::SpriteSheet::clip) gives one.
///
/// Facing left, the clip `walk` is the first that the sheet has of `walk_left`, `walk`, `walk_right`
/// mirrored, and any other direction.
#[derive(Clone, Debug)]
pub struct Clip(Arc<Ways>);

#[derive(Debug)]
struct Ways {
    name: String,
    /// By facing, with whether it is mirrored.
    animations: [(Animation, bool); 4],
}

impl Clip {
    /// A clip that looks the same in every direction.
    pub fn new(name: &str, animation: &Animation) -> Self {
        Self(Arc::new(Ways {
            name: name.to_owned(),
            animations: Facing::ALL.map(|_| (animation.clone(), false)),
        }))
    }

    /// Its name, without a direction.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The clips that animations make up: one for each, and one for each name before a direction.
    pub(crate) fn all(animations: &Collection<Animation>) -> Collection<Self> {
        let clips = animations.iter().flat_map(|(name, animation)| {
            let stem = name.rsplit_once('_').filter(|(_, way)| Facing::ALL.map(Facing::name).contains(way));
            let names = [name].into_iter().chain(stem.map(|(stem, _)| stem));
            names.map(|name| (name.to_owned(), Self::gather(name, animations, animation)))
        });
        clips.collect()
    }

    fn gather(name: &str, animations: &Collection<Animation>, last_resort: &Animation) -> Self {
        let way = |facing: Facing| animations.get(&format!("{name}_{}", facing.name()));
        let animations = Facing::ALL.map(|facing| {
            let own = way(facing).or(animations.get(name));
            let opposite = way(facing.towards(-facing.vector())).filter(|_| facing.vector().x != 0.0);
            let any = way(Facing::Down).or(way(Facing::Right)).unwrap_or(last_resort);
            (own.or(opposite).unwrap_or(any).clone(), own.is_none() && opposite.is_some())
        });
        Self(Arc::new(Ways { name: name.to_owned(), animations }))
    }

    pub(super) fn facing(&self, facing: Facing) -> &(Animation, bool) {
        &self.0.animations[facing as usize]
    }
}

/// Clips are equal when one is a clone of the other.
impl PartialEq for Clip {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
