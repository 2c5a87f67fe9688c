/// Why the GPU did not draw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GpuError {
    /// There is no GPU to draw with, for this reason.
    #[error("no usable GPU: {0}")]
    Unavailable(String),
    /// The device or the window's surface is gone. Drop the renderer, then make a new one, which
    /// uploads again all that it needs.
    #[error("the GPU device was lost")]
    Lost,
    /// The GPU refused some work, for instance for lack of memory. The renderer is of no more use.
    #[error("the GPU failed: {0}")]
    Failed(String),
}
