//! `--weights`, which every command that uses the Dou Dizhu player takes.

use std::{iter, path::PathBuf};

use clap::{Arg, ArgMatches, value_parser};
use paixing_api::{
    Error,
    doudizhu::{read_network, set_network},
};

const NAME: &str = "weights";

pub fn flag() -> Arg {
    Arg::new(NAME)
        .long(NAME)
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help("Use the Dou Dizhu network in this weights file, and not the built-in one")
}

/// Loads the file for the whole run, if its command has the flag and it was given.
pub fn load(matches: &ArgMatches) -> Result<(), Error> {
    let mut commands = iter::successors(Some(matches), |outer| Some(outer.subcommand()?.1));
    if let Some(path) = commands.find_map(|flags| flags.try_get_one::<PathBuf>(NAME).ok()?) {
        set_network(read_network(path).map_err(Error::at(NAME))?);
    }
    Ok(())
}
