use crate::did_you_mean;

/// A frame's place in the order of registration.
pub(crate) type Id = usize;

/// The shape of a storyboard, which follows from its frames' dotted paths.
///
/// A path that is only the start of other paths, such as `start` for `start.title`, is a group. It has
/// no frame of its own, and going to it goes to the first frame inside it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    paths: Vec<String>,
}

fn parent(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(parent, _)| parent)
}

impl Tree {
    pub fn add(&mut self, path: &str) -> Result<(), String> {
        if path.split('.').any(|name| name.is_empty() || name.contains(char::is_whitespace)) {
            return Err(format!(
                "`{path}` is not a frame's path: write names without spaces, with dots between"
            ));
        }
        if self.exact(path).is_some() {
            return Err(format!("there is already a frame `{path}`"));
        }
        self.paths.push(path.to_owned());
        Ok(())
    }

    pub fn path(&self, id: Id) -> &str {
        &self.paths[id]
    }

    /// The frame of this path, or the first one in the group.
    pub fn find(&self, path: &str) -> Result<Id, String> {
        let hint = || did_you_mean(path, self.paths.iter().map(String::as_str));
        self.enter(path).ok_or_else(|| format!("there is no frame `{path}`{}", hint()))
    }

    /// The nearest ancestor that is a frame.
    pub fn up(&self, id: Id) -> Option<Id> {
        let ancestors = std::iter::successors(Some(self.path(id)), |path| Some(parent(path)));
        ancestors.skip(1).take_while(|path| !path.is_empty()).find_map(|path| self.exact(path))
    }

    pub fn down(&self, id: Id) -> Option<Id> {
        self.enter(self.children(self.path(id)).first()?)
    }

    /// The outermost frame that holds this one, or else this one.
    pub fn top(&self, id: Id) -> Id {
        self.lineage(id)[0]
    }

    pub fn first_sibling(&self, id: Id) -> Option<Id> {
        self.enter(self.children(parent(self.path(id))).first()?)
    }

    pub fn sibling(&self, id: Id, step: isize, looping: bool) -> Option<Id> {
        let siblings = self.children(parent(self.path(id)));
        let place = siblings.iter().position(|path| *path == self.path(id))? as isize + step;
        let place = if looping { place.rem_euclid(siblings.len() as isize) } else { place };
        self.enter(siblings.get(usize::try_from(place).ok()?)?)
    }

    /// A frame's ancestors and itself, outermost first.
    pub fn lineage(&self, id: Id) -> Vec<Id> {
        let mut lineage: Vec<_> = std::iter::successors(Some(id), |&id| self.up(id)).collect();
        lineage.reverse();
        lineage
    }

    fn exact(&self, path: &str) -> Option<Id> {
        self.paths.iter().position(|known| known == path)
    }

    fn enter(&self, path: &str) -> Option<Id> {
        self.exact(path).or_else(|| self.enter(self.children(path).first().filter(|_| !path.is_empty())?))
    }

    /// The paths of the frames and groups directly inside a path, in the order of registration.
    fn children(&self, of: &str) -> Vec<&str> {
        let mut children = Vec::new();
        for path in &self.paths {
            let mut lineage = std::iter::successors(Some(path.as_str()), |path| {
                Some(parent(path)).filter(|p| !p.is_empty())
            });
            if let Some(child) =
                lineage.find(|path| parent(path) == of).filter(|child| !children.contains(child))
            {
                children.push(child);
            }
        }
        children
    }
}
