//! Finds and names what is wrong with a line.

use std::ops::RangeInclusive;

use crate::{
    Explain, Lang,
    contest::{case::Card, error::Fault, mahjong::token},
    mahjong::Tile,
    text::{Undecodable, quote},
    tr,
};

/// No more of a line is looked at. The longest valid one, with every tile discarded, has 382.
pub(super) const MOST_LINE_BYTES: usize = 1024;

/// What something is called, in English and Chinese.
type Name = [&'static str; 2];

/// The values on the line that begins `text`, if one space parts them and a line feed ends them.
pub(super) fn fields(text: &[u8]) -> Result<Vec<&str>, Fault> {
    let text = &text[..text.len().min(MOST_LINE_BYTES)];
    let end = memchr::memchr(b'\n', text);
    let line = &text[..end.unwrap_or(text.len())];
    let flaw = match line {
        [0xEF, 0xBB, 0xBF, ..] => Flaw::ByteOrderMark,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Flaw::Utf16,
        _ if line.contains(&b'\r') => Flaw::CarriageReturn,
        _ if line.len() == MOST_LINE_BYTES => Flaw::LongLine,
        _ if line.trim_ascii().is_empty() => Flaw::BlankLine,
        _ => {
            let line = str::from_utf8(line).map_err(|_| Fault::new(0, Undecodable))?;
            let fields: Vec<_> = line.split(' ').collect();
            let is_odd = |c: &char| !c.is_ascii() || c.is_ascii_control();
            match line.chars().find(is_odd) {
                Some('\t') => Flaw::Tab(quote(line)),
                Some(odd) => Flaw::OddCharacter(odd, quote(line)),
                None if fields.contains(&"") => Flaw::ExtraSpace(quote(line)),
                None if end.is_none() => Flaw::NoLineFeed(quote(line)),
                None => return Ok(fields),
            }
        }
    };
    Err(Fault::new(0, flaw))
}

/// These fields stand where something else should.
pub(super) fn unexpected(fields: &[&str], wanted: Name) -> Fault {
    Fault::unexpected(0, fields.join(" ").as_bytes(), wanted)
}

/// A number in plain digits, without a sign or leading zeros.
pub(super) fn number(field: &str, range: RangeInclusive<u64>, name: Name) -> Result<u64, Fault> {
    match field.parse::<u64>() {
        Ok(value) if value.to_string() == field => in_range(value, range, name),
        Ok(value) => Err(Fault::new(
            0,
            Flaw::Spelling(quote(field), value.to_string()),
        )),
        Err(_) => Err(Fault::new(0, Flaw::OutOfRange(name, quote(field), range))),
    }
}

pub(super) fn in_range(value: u64, range: RangeInclusive<u64>, name: Name) -> Result<u64, Fault> {
    match range.contains(&value) {
        true => Ok(value),
        false => Err(Fault::new(
            0,
            Flaw::OutOfRange(name, value.to_string(), range),
        )),
    }
}

/// Why the line that begins `text` is not a card.
#[cold]
pub(super) fn bad_card(text: &[u8]) -> Fault {
    let check = || {
        let fields = fields(text)?;
        if let [rank, suit] = fields[..] {
            match number(rank, 0..=13, ["the rank", "点数"])? {
                0 => number(suit, 1..=2, ["the joker's suit", "王的花色"])?,
                _ => number(suit, 1..=4, ["the suit", "花色"])?,
            };
        }
        Ok(unexpected(&fields, ["a rank and a suit", "点数和花色"]))
    };
    check().unwrap_or_else(|fault| fault)
}

/// Why the line that begins `text` cannot go on as it does after `tiles` good tiles.
#[cold]
pub(super) fn bad_tile(text: &[u8], tiles: usize) -> Fault {
    let fields = match fields(text) {
        Ok(fields) => fields,
        Err(fault) => return fault,
    };
    let field = fields[tiles];
    if field == "0" {
        let wanted = ["the end of the line, after the 0", "行尾（0 之后）"];
        return unexpected(&fields[tiles + 1..], wanted);
    }
    match field.parse().map(token) {
        Ok(name) if name == field => Fault::new(0, Flaw::NoZero(name)),
        Ok(name) => Fault::new(0, Flaw::Spelling(quote(field), name.into())),
        Err(_) => {
            let wanted = [
                "a tile (1m to 9s, E S W N Z B F) or 0",
                "一张牌（1m 到 9s、E S W N Z B F）或 0",
            ];
            unexpected(&[field], wanted)
        }
    }
}

/// Something that `solve` may let pass and a judge's data must not have. Texts are quoted already.
#[derive(Debug)]
pub(super) enum Flaw {
    EmptyFile,
    ByteOrderMark,
    Utf16,
    CarriageReturn,
    LongLine,
    BlankLine,
    Tab(String),
    OddCharacter(char, String),
    ExtraSpace(String),
    NoLineFeed(String),
    /// What was found, and how it should be written.
    Spelling(String, String),
    OutOfRange(Name, String, RangeInclusive<u64>),
    RepeatedCard(Card),
    /// The last tile of a line.
    NoZero(&'static str),
    FifthTile(Tile),
    RepeatedDora(Tile),
}

impl Explain for Flaw {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Flaw::EmptyFile => tr!(lang, "the file is empty", "文件是空的"),
            Flaw::ByteOrderMark => tr!(
                lang,
                "the line begins with a byte-order mark; save the file as UTF-8 without one",
                "行首有 BOM；请把文件另存为不带 BOM 的 UTF-8"
            ),
            Flaw::Utf16 => tr!(
                lang,
                "the file is UTF-16; save it as UTF-8 without a byte-order mark",
                "文件是 UTF-16 编码；请另存为不带 BOM 的 UTF-8"
            ),
            Flaw::CarriageReturn => tr!(
                lang,
                "the line has a carriage return (CR or CRLF); save the file with LF line endings",
                "这一行有回车符（CR 或 CRLF）；请改用 LF 换行"
            ),
            Flaw::LongLine => tr!(
                lang,
                "the line runs to {MOST_LINE_BYTES} bytes or more; no valid line is so long",
                "这一行至少有 {MOST_LINE_BYTES} 字节；合法的行没有这么长"
            ),
            Flaw::BlankLine => tr!(lang, "the line is blank; remove it", "这是空行；请删去"),
            Flaw::Tab(line) => tr!(
                lang,
                "{line} has a tab; separate values with one space",
                "{line} 中有制表符；各项请用一个空格分隔"
            ),
            Flaw::OddCharacter(odd, line) => {
                let code = u32::from(*odd);
                tr!(
                    lang,
                    "{line} has the character U+{code:04X}; use only plain digits, letters and spaces",
                    "{line} 中有字符 U+{code:04X}；只能使用半角的数字、字母和空格"
                )
            }
            Flaw::ExtraSpace(line) => tr!(
                lang,
                "{line} has an extra space; put one between values and none at either end",
                "{line} 中有多余的空格；各项之间只留一个，行首行尾不留"
            ),
            Flaw::NoLineFeed(line) => tr!(
                lang,
                "the last line, {line}, has no newline at its end",
                "最后一行 {line} 末尾没有换行符"
            ),
            Flaw::Spelling(found, right) => tr!(
                lang,
                "{found} must be written as {right}",
                "{found} 应写作 {right}"
            ),
            Flaw::OutOfRange(name, value, range) => {
                let (name, least) = (lang.pick(name[0], name[1]), range.start());
                match *range.end() {
                    u64::MAX => tr!(
                        lang,
                        "{name} is {value}; it must be a whole number from {least} up, within 64 bits",
                        "{name}是 {value}；应为不小于 {least} 的 64 位整数"
                    ),
                    most => tr!(
                        lang,
                        "{name} is {value}; it must be a whole number from {least} to {most}",
                        "{name}是 {value}；应为 {least} 到 {most} 的整数"
                    ),
                }
            }
            Flaw::RepeatedCard(card) => {
                let card = quote(card.name());
                tr!(
                    lang,
                    "the card {card} is in this hand already; the deck has one of each",
                    "这手牌里已经有 {card} 了；一副牌里没有两张相同的牌"
                )
            }
            Flaw::NoZero(last) => tr!(
                lang,
                "the line ends at {last}; it must end with 0",
                "这一行到 {last} 就结束了；行末必须是 0"
            ),
            Flaw::FifthTile(tile) => {
                let tile = token(*tile);
                tr!(
                    lang,
                    "a fifth {tile} is discarded; there are four of each tile",
                    "打出了第五张 {tile}；每种牌只有四张"
                )
            }
            Flaw::RepeatedDora(tile) => {
                let tile = token(*tile);
                tr!(
                    lang,
                    "{tile} is dora twice; list each dora once",
                    "宝牌 {tile} 出现了两次；每种宝牌只列一次"
                )
            }
        }
    }
}
