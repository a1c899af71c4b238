//! The source editor.

mod buffer;
mod document;
mod draft;
mod follow;
mod format;
mod problems;
pub mod syntax;
mod view;

pub use buffer::Buffer;
pub use document::{Document, Refusal, too_large};
pub use draft::drafted_sources;
pub use follow::follow_line;
pub use format::Format;
pub use problems::Problems;
pub use view::{View, column_of};
