//! The first step of reading: cuts text into tokens, and holds every spelling that is known.

use std::ops::Range;

use once_cell::race::OnceBox;
use rustc_hash::FxHashMap;

use crate::{
    mahjong::{MeldKind, Suit, Tile},
    text::{fold, is_invisible, is_separator},
};

/// What a character or a word means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Number(u8, Script),
    Suit(Suit),
    /// `s`, `p` or `z`, which away from digits are south, white and red.
    SuitOrHonour(Suit, Tile),
    /// The name of one tile.
    Tile(Tile),
    /// The mark of a red five.
    Red,
    /// `*`, which is our own mark of dora after a digit, and otherwise `Times`.
    Star,
    /// The `×` of `2s×3`.
    Times,
    Gap,
    Colon,
    /// What comes before the drawn tile.
    Plus,
    /// What comes before the melds.
    Hash,
    Open,
    Close,
    /// Round or curly brackets, which people use for too many things to be read.
    OtherBracket,
    Call(MeldKind),
    /// A link to something other than a hand.
    Link,
    Unknown,
}

/// How a number is written. Japanese print has no suit letters, and tells the suits apart by this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Script {
    /// `一二三`
    Chinese,
    /// `①②③`
    Circled,
    /// `123`
    Arabic,
}

#[derive(Clone)]
pub(super) struct Token {
    pub symbol: Symbol,
    /// Its bytes in the text as it was given.
    pub span: Range<usize>,
}

const fn honour(number: u8) -> Tile {
    Tile::new(Suit::Honours, number).unwrap()
}

/// Every spelling of more than one character, in lower case and with `|` between them. The longest
/// that fits is taken.
#[rustfmt::skip]
const WORDS: &[(Symbol, &str)] = &[
    (Symbol::Suit(Suit::Characters), "万子|萬子|マン|マンズ|ワン|man|manzu|wan"),
    (Symbol::Suit(Suit::Dots), "筒子|饼子|餅子|ピン|ピンズ|pin|pinzu|tong|bing"),
    (Symbol::Suit(Suit::Bamboo), "条子|條子|索子|ソウ|ソー|ソウズ|ソーズ|sou|souzu|tiao"),
    (Symbol::Suit(Suit::Honours), "字牌"),
    (Symbol::Tile(Tile::new(Suit::Dots, 1).unwrap()), "大饼|大餅"),
    (Symbol::Tile(Tile::new(Suit::Bamboo, 1).unwrap()), "幺鸡|么鸡|小鸡|妖鸡|幺雞|么雞|小雞"),
    (Symbol::Tile(honour(1)), "东风|東風|east|east wind"),
    (Symbol::Tile(honour(2)), "南风|南風|south|south wind"),
    (Symbol::Tile(honour(3)), "西风|西風|west|west wind"),
    (Symbol::Tile(honour(4)), "北风|北風|north|north wind"),
    (Symbol::Tile(honour(5)), "白板|白皮|ハク|haku|white|white dragon"),
    (Symbol::Tile(honour(6)), "发财|發財|青发|青發|绿发|綠發|緑發|緑発|ハツ|hatsu|green|green dragon"),
    (Symbol::Tile(honour(7)), "红中|紅中|チュン|chun|red dragon"),
    (Symbol::Red, "(赤)|(红)|(紅)|(r)|aka"),
    (Symbol::Plus, "自摸|ツモ|tsumo"),
    (Symbol::Hash, "副露"),
    (Symbol::Call(MeldKind::Chi), "chi|chii|chow|チー"),
    (Symbol::Call(MeldKind::Pon), "pon|pung|pong|peng|ポン"),
    (Symbol::Call(MeldKind::OpenKan), "kan|kong|gang|minkan|daiminkan|kakan|shouminkan|カン|明杠|明槓|加杠|加槓|明カン|大明槓"),
    (Symbol::Call(MeldKind::ClosedKan), "ankan|angang|暗杠|暗槓|暗カン|アンカン"),
    // The form, as `best` and `score` print it after a hand.
    (Symbol::Gap, "(regular)|(seven pairs)|(thirteen orphans)|(一般形)|(七对子)|(国士无双)"),
];

/// The tokens of a text, with no two gaps in a row.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    // Each byte of the folded text remembers where its character was, for messages.
    let mut folded = String::with_capacity(text.len());
    let mut origins = Vec::with_capacity(text.len() + 1);
    for (at, c) in text.char_indices() {
        if matches!(c, ' '..='~') {
            folded.push(c.to_ascii_lowercase());
            origins.push(at);
        } else if !is_invisible(c) {
            folded.push(fold(c).to_ascii_lowercase());
            origins.resize(folded.len(), at);
        }
    }
    origins.push(text.len());

    let mut tokens: Vec<Token> = Vec::with_capacity(folded.len());
    let mut push = |symbol, span: Range<usize>| {
        if symbol != Symbol::Gap || tokens.last().is_some_and(|last| last.symbol != symbol) {
            let span = origins[span.start]..origins[span.end];
            tokens.push(Token { symbol, span });
        }
    };
    let Range { start, end } = without_punctuation(&folded);
    let (mut at, mut in_link) = (start, false);
    while at < end {
        let rest = &folded[at..end];
        let word = || rest.find(' ').unwrap_or(rest.len());
        let (symbol, length) = match rest.as_bytes() {
            [b'h', b't', b't', b'p', ..]
            | [b'w', b'w', b'w', b'.', b't', ..]
            | [b't', b'e', b'n', b'h', ..] => {
                in_link = true;
                let tiles = after_tenhou_prefix(rest);
                tiles.map_or_else(
                    || (Symbol::Link, word()),
                    |tiles| (Symbol::Gap, rest.len() - tiles.len()),
                )
            }
            [b'%', b'2', b'0', ..] if in_link => (Symbol::Gap, 3),
            [b'&', ..] if in_link => (Symbol::Gap, word()),
            _ => next_symbol(rest),
        };
        push(symbol, at..at + length);
        at += length;
    }
    tokens
}

/// The part of a folded text that is inside any quotes and before any full stop.
fn without_punctuation(text: &str) -> Range<usize> {
    let text = before_full_stop(text);
    let inner = text.trim_start();
    let start = text.len() - inner.len();
    let quotes = [
        ('"', '"'),
        ('\'', '\''),
        ('“', '”'),
        ('‘', '’'),
        ('「', '」'),
    ];
    let unquoted = quotes.into_iter().find_map(|(open, close)| {
        let inner = inner.strip_prefix(open)?.strip_suffix(close)?;
        let start = start + open.len_utf8();
        Some(start..start + before_full_stop(inner).len())
    });
    unquoted.unwrap_or(start..text.len())
}

/// Only one stop is dropped, and no `?`, since `...` and `?` stand for tiles that are missing.
fn before_full_stop(text: &str) -> &str {
    let text = text.trim_end_matches(is_separator);
    text.strip_suffix(['.', '。', '!']).unwrap_or(text)
}

/// Tenhou's hand tool (牌理) has the tiles after `?q=`, or after `?p=` for the regular form alone.
fn after_tenhou_prefix(text: &str) -> Option<&str> {
    let optional = ["https://", "http://", "www."].into_iter();
    let address = optional.fold(text, |text, part| text.strip_prefix(part).unwrap_or(text));
    let page = address.strip_prefix("tenhou.net/2")?;
    let query = page
        .trim_start_matches('/')
        .trim_start_matches("index.html");
    (query.strip_prefix("?q=")).or_else(|| query.strip_prefix("?p="))
}

/// The symbol that a folded text starts with, and its length in bytes.
fn next_symbol(text: &str) -> (Symbol, usize) {
    let mut chars = text.chars();
    let first = chars.next().expect("the text is not empty");
    // No word has a digit or a gap in its first two characters, which spares mpsz the look-up.
    let could_start = |c: char| c > '9' || c == '(';
    let second = (chars.next()).filter(|&second| could_start(first) && could_start(second));
    let words = second.and_then(|second| words_by_start().get(&[first, second]));
    for &(word, symbol) in words.into_iter().flatten() {
        // `123mankan:` ends a suit with `m`, not with `man`.
        if let Some(rest) = text.strip_prefix(word)
            && !(word == "man" && rest.starts_with("kan"))
        {
            return (symbol, word.len());
        }
    }
    (character(first), first.len_utf8())
}

/// The [`WORDS`] that start with each two characters, longest first.
type WordIndex = FxHashMap<[char; 2], Vec<(&'static str, Symbol)>>;

fn words_by_start() -> &'static WordIndex {
    static INDEX: OnceBox<WordIndex> = OnceBox::new();
    INDEX.get_or_init(|| {
        let mut index = WordIndex::default();
        for &(symbol, words) in WORDS {
            for word in words.split('|') {
                let mut chars = word.chars();
                let start = [(); 2].map(|()| chars.next().expect("a word has two characters"));
                let alike = index.entry(start).or_default();
                let longer = alike.partition_point(|(other, _)| other.len() >= word.len());
                alike.insert(longer, (word, symbol));
            }
        }
        Box::new(index)
    })
}

fn character(c: char) -> Symbol {
    let counted_from = |one: char| (c as u32 - one as u32 + 1) as u8;
    let picture =
        |suit, one| Tile::new(suit, counted_from(one)).map_or(Symbol::Unknown, Symbol::Tile);
    let numeral = |number| Symbol::Number(number, Script::Chinese);
    match c {
        '0'..='9' => Symbol::Number(c as u8 - b'0', Script::Arabic),
        '①'..='⑨' => Symbol::Number(counted_from('①'), Script::Circled),
        '一' | '壹' | '壱' | '幺' | '么' => numeral(1),
        '二' | '贰' | '貳' | '弐' | '两' | '兩' => numeral(2),
        '三' | '叁' | '參' | '参' => numeral(3),
        '四' | '肆' => numeral(4),
        '五' | '伍' => numeral(5),
        '六' | '陆' | '陸' => numeral(6),
        '七' | '柒' => numeral(7),
        '八' | '捌' => numeral(8),
        '九' | '玖' => numeral(9),
        'm' | '万' | '萬' => Symbol::Suit(Suit::Characters),
        '筒' | '饼' | '餅' => Symbol::Suit(Suit::Dots),
        '条' | '條' | '索' => Symbol::Suit(Suit::Bamboo),
        'h' | '字' => Symbol::Suit(Suit::Honours),
        's' => Symbol::SuitOrHonour(Suit::Bamboo, honour(2)),
        'p' => Symbol::SuitOrHonour(Suit::Dots, honour(5)),
        'z' => Symbol::SuitOrHonour(Suit::Honours, honour(7)),
        'e' | '东' | '東' | '🀀' => Symbol::Tile(honour(1)),
        '南' | '🀁' => Symbol::Tile(honour(2)),
        'w' | '西' | '🀂' => Symbol::Tile(honour(3)),
        'n' | '北' | '🀃' => Symbol::Tile(honour(4)),
        'b' | '白' | '🀆' => Symbol::Tile(honour(5)),
        'f' | '发' | '發' | '発' | '🀅' => Symbol::Tile(honour(6)),
        'c' | '中' | '🀄' => Symbol::Tile(honour(7)),
        '🀇'..='🀏' => picture(Suit::Characters, '🀇'),
        '🀐'..='🀘' => picture(Suit::Bamboo, '🀐'),
        '🀙'..='🀡' => picture(Suit::Dots, '🀙'),
        'r' | '赤' | '红' | '紅' => Symbol::Red,
        '*' => Symbol::Star,
        '×' | 'x' => Symbol::Times,
        ':' => Symbol::Colon,
        '+' | '摸' => Symbol::Plus,
        '#' => Symbol::Hash,
        '[' | '【' => Symbol::Open,
        ']' | '】' => Symbol::Close,
        '(' | ')' | '{' | '}' => Symbol::OtherBracket,
        '吃' => Symbol::Call(MeldKind::Chi),
        '碰' => Symbol::Call(MeldKind::Pon),
        '杠' | '槓' => Symbol::Call(MeldKind::OpenKan),
        _ if is_separator(c) => Symbol::Gap,
        _ => Symbol::Unknown,
    }
}
