//! Checks that a file is, byte for byte, one that the contest could have used.
//!
//! Cards and tiles are accepted by comparing bytes with their exact spellings, which is quick. Only
//! a line that fails this is parsed, to name the cause.

mod line;

use paixing::mahjong::KINDS;

use crate::{
    Cause, Expected, FileError, Limits, Problem, Quantity,
    case::{Card, read_tile},
};
use line::{MOST_LINE_BYTES, bad_card, bad_tile, fields, number, unexpected};

/// What a valid file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Summary {
    /// How many cases.
    pub cases: u64,
    /// The cards in each hand, in Dou Dizhu.
    pub cards: Option<usize>,
}

/// Checks a file piece by piece, in memory that does not grow with it.
#[derive(Clone, Debug)]
pub struct Validator {
    problem: Problem,
    limits: Limits,
    header: Option<Summary>,
    /// The line that comes next, from 1, and the cases before it.
    line: u64,
    cases: u64,
    /// Text that waits for the rest of its case.
    waiting: Vec<u8>,
}

/// Checks a whole file.
///
/// ```
/// use paixing::doudizhu::Rules;
/// use paixing_contest::{Limits, Problem, validate};
///
/// let problem = Problem::Doudizhu(Rules::CONTEST);
/// assert_eq!(validate(problem, b"1 2\n3 1\n3 2\n", Limits::Contest)?.cases, 1);
/// assert_eq!(validate(problem, b"1 2\n3 1\n3 1\n", Limits::Contest).unwrap_err().line, 3);
/// # Ok::<(), paixing_contest::FileError>(())
/// ```
///
/// # Errors
///
/// The first fault in the file.
pub fn validate(problem: Problem, file: &[u8], limits: Limits) -> Result<Summary, FileError> {
    Validator::new(problem, limits).feed(file)?.finish()
}

impl Validator {
    /// A validator at the start of a file.
    pub fn new(problem: Problem, limits: Limits) -> Validator {
        Validator {
            problem,
            limits,
            header: None,
            line: 1,
            cases: 0,
            waiting: Vec::new(),
        }
    }

    /// Checks the next bytes of the file, which may be cut anywhere.
    ///
    /// # Errors
    ///
    /// The first fault. One in the last 1,536 bytes so far is left for a later call.
    pub fn feed(mut self, bytes: &[u8]) -> Result<Validator, FileError> {
        let mut text = std::mem::take(&mut self.waiting);
        for piece in bytes.chunks(64 << 10) {
            text.extend_from_slice(piece);
            // The good lines of one case take under 512 bytes. Leaving that and one more line for
            // later makes sure that no case is blamed for bytes that have not arrived.
            let taken = self.take_cases(&text, 512 + MOST_LINE_BYTES)?;
            text.drain(..taken);
        }
        self.waiting = text;
        Ok(self)
    }

    /// Checks the rest, and that the file may end here.
    ///
    /// # Errors
    ///
    /// The first fault that [`Validator::feed`] has not given.
    pub fn finish(mut self) -> Result<Summary, FileError> {
        let text = std::mem::take(&mut self.waiting);
        self.take_cases(&text, 0)?;
        let whole = self.header.filter(|header| header.cases == self.cases);
        whole.ok_or_else(|| self.blame(self.cut_short()))
    }

    /// Checks whole cases until `spare` bytes or fewer are left, and returns how many it took.
    fn take_cases(&mut self, text: &[u8], spare: usize) -> Result<usize, FileError> {
        let mut rest = text;
        while rest.len() > spare {
            rest = self.take_case(rest).map_err(|cause| self.blame(cause))?;
        }
        Ok(text.len() - rest.len())
    }

    fn blame(&self, cause: Cause) -> FileError {
        FileError {
            line: self.line,
            cause,
        }
    }

    /// Checks the header or the case that begins `text`, and returns what follows it.
    fn take_case<'a>(&mut self, text: &'a [u8]) -> Result<&'a [u8], Cause> {
        let Some(header) = self.header else {
            return self.take_header(text);
        };
        if self.cases == header.cases {
            let (text, promised) = (fields(text)?.join(" "), header.cases);
            return Err(Cause::LeftOver { text, promised });
        }
        let rest = match header.cards {
            Some(cards) => self.take_hand(text, cards)?,
            None => {
                let dora = self.take_tiles(text, false)?;
                self.take_tiles(dora, true)?
            }
        };
        self.cases += 1;
        Ok(rest)
    }

    /// What to say if the file ends before the header or the cases do.
    #[cold]
    fn cut_short(&self) -> Cause {
        let found = self.cases;
        match self.header.map(|header| header.cases) {
            Some(promised) => Cause::CutShort { found, promised },
            None => Cause::EmptyFile,
        }
    }

    #[cold]
    fn take_header<'a>(&mut self, text: &'a [u8]) -> Result<&'a [u8], Cause> {
        let fields = fields(text)?;
        let (cases, cards) = match (self.problem, &fields[..]) {
            (Problem::Doudizhu(_), &[cases, cards]) => {
                let cards = number(cards, Quantity::Cards, 1..=self.limits.cards() as u64)?;
                (cases, Some(cards as usize))
            }
            (Problem::Mahjong, &[cases]) => (cases, None),
            (Problem::Doudizhu(_), _) => return Err(unexpected(&fields, Expected::DoudizhuHeader)),
            (Problem::Mahjong, _) => return Err(unexpected(&fields, Expected::MahjongHeader)),
        };
        let most = self.limits.cases(self.problem, cards.unwrap_or(0));
        let quantity = if most < self.limits.cases(self.problem, 0) {
            Quantity::CasesOfLargeHands
        } else {
            Quantity::Cases
        };
        let cases = number(cases, quantity, 1..=most)?;
        self.header = Some(Summary { cases, cards });
        self.line += 1;
        Ok(&text[fields.join(" ").len() + 1..])
    }

    fn take_hand<'a>(&mut self, mut text: &'a [u8], cards: usize) -> Result<&'a [u8], Cause> {
        let mut held = 0_u64;
        for _ in 0..cards {
            let (card, size) = match Card::read(text) {
                Some(line) => line,
                None if text.is_empty() => return Err(self.cut_short()),
                None => return Err(bad_card(text)),
            };
            if held >> card.index() & 1 == 1 {
                let text = card.name().into();
                return Err(Cause::RepeatedCard { text });
            }
            (held, text) = (held | 1 << card.index(), &text[size..]);
            self.line += 1;
        }
        Ok(text)
    }

    #[inline(always)]
    fn take_tiles<'a>(&mut self, text: &'a [u8], is_dora: bool) -> Result<&'a [u8], Cause> {
        if text.is_empty() {
            return Err(self.cut_short());
        }
        let most_copies = if is_dora { 1 } else { 4 };
        let (mut copies, mut tiles, mut taken) = ([0_u8; KINDS], 0, 0);
        while let Some((tile, size)) = read_tile(&text[taken..]) {
            if copies[tile.index()] == most_copies {
                return Err(if is_dora {
                    Cause::RepeatedDora { tile }
                } else {
                    Cause::TooManyTiles { tile }
                });
            }
            copies[tile.index()] += 1;
            (tiles, taken) = (tiles + 1, taken + size);
        }
        if !text[taken..].starts_with(b"0\n") {
            return Err(bad_tile(text, tiles));
        }
        if is_dora && tiles > self.limits.dora() {
            return Err(Cause::BadNumber {
                quantity: Quantity::Dora,
                text: tiles.to_string(),
                range: 0..=self.limits.dora() as u64,
            });
        }
        self.line += 1;
        Ok(&text[taken + 2..])
    }
}
