//! `paixing mahjong analyze`.

// Becomes `pub type Arguments = Ask<Analyze>;` with an `impl Show for Analyze`.

use paixing::Lang;

use crate::failure::{Failure, Status};

#[derive(clap::Args)]
pub struct Arguments {}

impl Arguments {
    pub fn run(self, _lang: Lang) -> Result<Status, Failure> {
        Ok(Status::BadUsage)
    }
}
