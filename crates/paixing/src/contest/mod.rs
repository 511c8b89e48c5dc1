//! The two contest file formats.
//!
//! A [`Cutter`] cuts a file, as it arrives, into [`Block`]s of whole cases, which can be solved in
//! any order and on any thread. [`solve`] does both for a file that is already in memory.

mod cutter;
mod doudizhu;
mod error;
mod mahjong;
mod tokens;

pub use cutter::{Block, Cutter};
pub use error::FileError;

use crate::doudizhu::Rules;

/// One of the two contest problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// NOIP 2015 斗地主: the fewest plays that empty each hand.
    Doudizhu(Rules),
    /// GXOI/GZOI 2019 宝牌一大堆: the best score still possible in each case.
    Mahjong,
}

/// Appends the answers to a whole file, one a line. On an error, those before it are kept.
///
/// ```
/// use paixing::contest::{Problem, solve};
///
/// let mut answers = Vec::new();
/// solve(Problem::Mahjong, b"1\n0\n0\n", &mut answers)?;
/// assert_eq!(answers, b"1308622848\n");
/// # Ok::<(), paixing::contest::FileError>(())
/// ```
pub fn solve(problem: Problem, file: &[u8], answers: &mut Vec<u8>) -> Result<(), FileError> {
    let mut cutter = Cutter::new(problem);
    let mut rest = &mut file.to_vec()[..];
    while let Some(block) = cutter.cut(rest, true) {
        let text;
        (text, rest) = rest.split_at_mut(block.size());
        block.solve(text, answers)?;
    }
    Ok(())
}
