//! The riichi questions for people.

mod advise;
mod logs;
mod replay;
mod review;
mod score;

use clap::Command;

pub fn command() -> Command {
    Command::new("riichi")
        .about("Riichi (日本麻将): real points, what to discard, and logs replayed or reviewed")
        .after_help(
            "\
Examples:
  paixing riichi score 678m112233p23405s --win 4s --seat S --riichi
  paixing riichi score 234m567p34588s11z --seat S --indicators 7s
  paixing riichi advise 3344558m24p34099s --turn 7 --seat W --indicators 2s
  paixing riichi replay game.mjlog",
        )
}
