/// Why a font file cannot be used. Whoever read the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FontError(pub(super) String);

impl FontError {
    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }
}
