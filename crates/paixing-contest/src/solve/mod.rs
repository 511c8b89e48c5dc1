//! Answers contest files, reading them as leniently as a judge's own program would.

mod cutter;
mod doudizhu;
mod mahjong;
mod marks;
mod survey;
mod tokens;
mod window;

use std::iter;

use crate::{FileError, Problem};

pub use cutter::{Block, Cutter};

/// A file in memory is cut about this many bytes at a time.
const BLOCK_BYTES: usize = 128 << 10;

/// Appends the answers to a whole file, one a line.
///
/// ```
/// use paixing_contest::{Problem, solve};
///
/// let mut answers = Vec::new();
/// solve(Problem::Mahjong, b"1\n0\n0\n", &mut answers)?;
/// assert_eq!(answers, b"1308622848\n");
/// # Ok::<(), paixing_contest::FileError>(())
/// ```
///
/// # Errors
///
/// The first fault in the file. The answers before it are kept.
pub fn solve(problem: Problem, file: &[u8], answers: &mut Vec<u8>) -> Result<(), FileError> {
    blocks(problem, &mut file.to_vec()).try_for_each(|(block, text)| block.solve(text, answers))
}

/// Cuts a file that is in memory into blocks, each with its text, for solving on several threads.
/// Full-width characters in the file are rewritten as plain ones.
pub fn blocks(problem: Problem, mut file: &mut [u8]) -> impl Iterator<Item = (Block, &[u8])> {
    let mut cutter = Cutter::new(problem);
    iter::from_fn(move || {
        let mut size = 0;
        loop {
            size = file.len().min(size + BLOCK_BYTES);
            let is_last = size == file.len();
            match cutter.cut(&mut file[..size], is_last) {
                Some(block) => {
                    let text = file.split_off_mut(..block.size())?;
                    return Some((block, &*text));
                }
                None if is_last => return None,
                None => {}
            }
        }
    })
}
