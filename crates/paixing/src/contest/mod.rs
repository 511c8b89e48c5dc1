//! The two contest file formats.
