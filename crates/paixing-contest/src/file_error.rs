//! What can be wrong with a contest file.

use std::ops::RangeInclusive;

use paixing::{Lang, explain, mahjong::Tile, text::quote, tr};

use crate::format::tile_name;

/// The first fault in a contest file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FileError {
    /// Its line, from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: Cause,
}

explain! {
    FileError in lang;

    Self { line, cause } => cause.code(),
        "line {line}: {cause}",
        "第 {line} 行：{cause}",
        cause = cause.explain(lang);
}

/// What is wrong with a file. Each `text` is as the file has it. Only validating finds the faults
/// from [`Cause::EmptyFile`] on, since a judge's own program would read past them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Cause {
    /// The bytes are not UTF-8 text.
    NotUtf8,
    /// The file ends within its first line.
    NoHeader,
    /// It ends after fewer whole cases than its first line promises.
    CutShort { found: u64, promised: u64 },
    /// It goes on after the cases that its first line promises.
    LeftOver { text: String, promised: u64 },
    /// One case takes more bytes than are held at once.
    LongCase { most_bytes: usize },
    /// Something else should stand here.
    Unexpected { text: String, expected: Expected },
    /// This is no whole number, or is out of range.
    BadNumber {
        quantity: Quantity,
        text: String,
        range: RangeInclusive<u64>,
    },
    /// A hand has a fifth card of the rank with this number, or for 0 a third joker.
    TooManyCards { number: u8 },
    /// A fifth tile of a kind is discarded.
    TooManyTiles { tile: Tile },
    /// The file has no bytes.
    EmptyFile,
    /// A line begins with UTF-8's byte-order mark.
    ByteOrderMark,
    /// A line begins with UTF-16's byte-order mark.
    Utf16,
    /// A line has a carriage return.
    CarriageReturn,
    /// A line has this many bytes or more, which no valid one has.
    LongLine { bytes: usize },
    /// A line is empty or all white space.
    BlankLine,
    /// A line has a tab, another control character, or a character outside ASCII.
    OddCharacter { character: char, text: String },
    /// A line has two spaces together, or one at either end.
    ExtraSpace { text: String },
    /// The last line does not end with a line feed.
    NoLineFeed { text: String },
    /// A number or a tile is not written in the one right way.
    Misspelt { text: String, right: String },
    /// A hand has this card, with its suit, twice.
    RepeatedCard { text: String },
    /// A tile is dora twice.
    RepeatedDora { tile: Tile },
    /// A line of tiles ends with this one, and not with 0.
    NoZero { last: Tile },
}

/// What should stand at some place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expected {
    /// The numbers of cases and of cards.
    DoudizhuHeader,
    /// The number of cases.
    MahjongHeader,
    /// A rank and a suit.
    Card,
    /// A tile, or the 0 after the last.
    Tile,
    /// The end of the line.
    LineEnd,
}

/// What a number in a file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quantity {
    /// The cases in the file.
    Cases,
    /// The same, where the hands are so large that the contest has fewer.
    CasesOfLargeHands,
    /// The cards in each hand.
    Cards,
    /// A card's rank.
    Rank,
    /// A card's suit.
    Suit,
    /// Which joker a card is.
    JokerSuit,
    /// The dora of a case.
    Dora,
}

impl Cause {
    /// Gives `describe` some bytes of the file as text, if they are text.
    #[cold]
    pub(crate) fn about(bytes: &[u8], describe: impl FnOnce(String) -> Cause) -> Cause {
        match str::from_utf8(bytes) {
            // UTF-16 without a byte-order mark passes for UTF-8 with many zero bytes.
            Ok(text) if !text.contains('\0') => describe(text.into()),
            _ => Cause::NotUtf8,
        }
    }
}

impl Quantity {
    /// Reads this quantity, which must be within `range`.
    pub(crate) fn read(self, bytes: &[u8], range: RangeInclusive<u64>) -> Result<u64, Cause> {
        let quantity = self;
        match str::from_utf8(bytes).map(str::parse) {
            Ok(Ok(value)) if range.contains(&value) => Ok(value),
            _ => Err(Cause::about(bytes, |text| Cause::BadNumber {
                quantity,
                text,
                range,
            })),
        }
    }

    fn name(self, lang: Lang) -> &'static str {
        match self {
            Quantity::Cases => lang.pick("the number of cases", "数据组数"),
            Quantity::CasesOfLargeHands => lang.pick(
                "with 16 or more cards in a hand, the number of cases",
                "每手牌不少于 16 张时，数据组数",
            ),
            Quantity::Cards => lang.pick("the number of cards in a hand", "每手牌的张数"),
            Quantity::Rank => lang.pick("the rank", "点数"),
            Quantity::Suit => lang.pick("the suit", "花色"),
            Quantity::JokerSuit => lang.pick("the joker's suit", "王的花色"),
            Quantity::Dora => lang.pick("the number of dora", "宝牌的数量"),
        }
    }
}

impl Expected {
    fn name(self, lang: Lang) -> &'static str {
        match self {
            Expected::DoudizhuHeader => lang.pick("two numbers, T and n", "两个整数 T 和 n"),
            Expected::MahjongHeader => lang.pick("one number, T", "一个整数 T"),
            Expected::Card => lang.pick("a rank and a suit", "点数和花色"),
            Expected::Tile => lang.pick(
                "a tile (1m to 9m, 1p to 9p, 1s to 9s, E, S, W, N, Z, B or F) or the 0 that ends a line",
                "一张牌（1m 到 9m、1p 到 9p、1s 到 9s、E、S、W、N、Z、B、F）或行末的 0",
            ),
            Expected::LineEnd => lang.pick("the end of the line, after the 0", "行尾（0 之后）"),
        }
    }
}

/// The end of a message about text that may be several values with the wrong thing between them.
fn separator_advice(text: &str, lang: Lang) -> &'static str {
    if text.contains([',', ';', '、']) {
        lang.pick("; separate values with spaces", "；各项请用空格分隔")
    } else {
        ""
    }
}

explain! {
    Cause in lang;

    Self::NotUtf8 => "not-utf8",
        "these bytes are not UTF-8 text; save the file as UTF-8",
        "这些字节不是 UTF-8 文本；请把文件另存为 UTF-8";
    Self::NoHeader => "cut-short",
        "the file ends before its first line is complete",
        "文件在第一行写完之前就结束了";
    Self::CutShort { found, promised } => "cut-short",
        "the file is cut short: it ends after {found} of the {promised} cases that its first line promises",
        "文件不完整：第一行说有 {promised} 组数据，但只有 {found} 组是完整的";
    Self::LeftOver { text, promised } => "left-over",
        "{text} is left over after the last case; check the count, {promised}, on the first line",
        "最后一组数据之后还有 {text}；请检查第一行的组数 {promised}",
        text = quote(text);
    Self::LongCase { most_bytes } => "too-long",
        "a case is longer than {megabytes} MiB",
        "一组数据超过了 {megabytes} MiB",
        megabytes = most_bytes >> 20;
    Self::Unexpected { text, expected } => "unexpected-value",
        "found {found} where there should be {expected}{advice}",
        "此处应为{expected}，却是 {found}{advice}",
        found = quote(text),
        expected = expected.name(lang),
        advice = separator_advice(text, lang);
    Self::BadNumber { quantity, text, range } => "bad-number",
        "{name} is {value}; it must be a whole number {range}{advice}",
        "{name}是 {value}；应为{range}{advice}",
        name = quantity.name(lang),
        value = text.parse().map_or_else(|_| quote(text), |value: u64| value.to_string()),
        range = match (range.start(), *range.end()) {
            (least, u64::MAX) => {
                tr!(lang, "from {least} up, within 64 bits", "不小于 {least} 的 64 位整数")
            }
            (least, most) => tr!(lang, "from {least} to {most}", " {least} 到 {most} 的整数"),
        },
        advice = separator_advice(text, lang);
    Self::TooManyCards { number: 0 } => "too-many-copies",
        "a third joker in one hand; the deck has two",
        "一手牌里出现了第三张王；一副牌只有两张";
    Self::TooManyCards { number } => "too-many-copies",
        "a fifth card of rank {number} in one hand; the deck has four",
        "一手牌里出现了第五张点数为 {number} 的牌；一副牌只有四张";
    Self::TooManyTiles { tile } => "too-many-copies",
        "a fifth {tile} among the discards of one case; the game has four",
        "一组数据里打出了第五张 {tile}；每种牌只有四张",
        tile = tile_name(*tile);
    Self::EmptyFile => "cut-short", "the file is empty", "文件是空的";
    Self::ByteOrderMark => "odd-character",
        "the line begins with a byte-order mark; save the file as UTF-8 without one",
        "行首有 BOM；请把文件另存为不带 BOM 的 UTF-8";
    Self::Utf16 => "not-utf8",
        "the file is UTF-16; save it as UTF-8 without a byte-order mark",
        "文件是 UTF-16 编码；请另存为不带 BOM 的 UTF-8";
    Self::CarriageReturn => "bad-white-space",
        "the line has a carriage return (CR or CRLF); save the file with LF line endings",
        "这一行有回车符（CR 或 CRLF）；请改用 LF 换行";
    Self::LongLine { bytes } => "too-long",
        "the line runs to {bytes} bytes or more; no valid line is so long",
        "这一行至少有 {bytes} 字节；合法的行没有这么长";
    Self::BlankLine => "bad-white-space", "the line is blank; remove it", "这是空行；请删去";
    Self::OddCharacter { character: '\t', text } => "odd-character",
        "{text} has a tab; separate values with one space",
        "{text} 中有制表符；各项请用一个空格分隔",
        text = quote(text);
    Self::OddCharacter { character, text } => "odd-character",
        "{text} has the character U+{number:04X}; use only plain digits, letters and spaces",
        "{text} 中有字符 U+{number:04X}；只能使用半角的数字、字母和空格",
        text = quote(text),
        number = u32::from(*character);
    Self::ExtraSpace { text } => "bad-white-space",
        "{text} has an extra space; put one between values and none at either end",
        "{text} 中有多余的空格；各项之间只留一个，行首行尾不留",
        text = quote(text);
    Self::NoLineFeed { text } => "bad-white-space",
        "the last line, {text}, has no newline at its end",
        "最后一行 {text} 末尾没有换行符",
        text = quote(text);
    Self::Misspelt { text, right } => "misspelt",
        "{text} must be written as {right}",
        "{text} 应写作 {right}",
        text = quote(text);
    Self::RepeatedCard { text } => "repeated-card",
        "the card {text} is in this hand already; the deck has one of each",
        "这手牌里已经有 {text} 了；一副牌里没有两张相同的牌",
        text = quote(text);
    Self::RepeatedDora { tile } => "repeated-dora",
        "{tile} is dora twice; list each dora once",
        "宝牌 {tile} 出现了两次；每种宝牌只列一次",
        tile = tile_name(*tile);
    Self::NoZero { last } => "unexpected-value",
        "the line ends at {last}; it must end with 0",
        "这一行到 {last} 就结束了；行末必须是 0",
        last = tile_name(*last);
}
