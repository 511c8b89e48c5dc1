//! Turns refusals into Python exceptions.

use std::{
    any::Any,
    fmt::Display,
    io,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
};

use paixing::{Explain, Lang, explain, tr};
use pyo3::{
    exceptions::{PyOSError, PyTypeError, PyValueError},
    prelude::*,
};

static IS_CHINESE: AtomicBool = AtomicBool::new(false);

/// Words the messages about bad input in English ("en", the default) or Chinese ("zh").
#[pyfunction]
pub fn set_lang(lang: &str) -> PyResult<()> {
    if !matches!(lang, "en" | "zh") {
        return Err(bad_option("lang", format!("{lang:?}"), "en, zh"));
    }
    IS_CHINESE.store(lang == "zh", Ordering::Relaxed);
    Ok(())
}

pub fn lang() -> Lang {
    if IS_CHINESE.load(Ordering::Relaxed) {
        Lang::Zh
    } else {
        Lang::En
    }
}

/// A `ValueError` with the command's message, and the attributes `code` and `field`.
#[cold]
pub fn refuse(cause: impl Explain + 'static) -> PyErr {
    let error = PyValueError::new_err(cause.explain(lang()));
    let field = (&cause as &dyn Any)
        .downcast_ref()
        .and_then(paixing_api::Error::field);
    Python::attach(|py| {
        let exception = error.value(py);
        let labelled = exception.setattr("code", cause.code());
        labelled
            .and_then(|()| exception.setattr("field", field))
            .err()
    })
    .unwrap_or(error)
}

#[cold]
pub fn bad_option(name: &'static str, value: impl Display, allowed: &'static str) -> PyErr {
    let value = value.to_string();
    refuse(Misfit::Option {
        name,
        value,
        allowed,
    })
}

#[cold]
pub fn wrong_type(wanted: &str, found: impl Display) -> PyErr {
    let message = tr!(
        lang(),
        "expected {wanted}, not {found}",
        "需要 {wanted}，而不是 {found}"
    );
    PyTypeError::new_err(message)
}

/// The `OSError` that `open` would raise, if the system is the cause.
pub fn os_error(cause: &io::Error, path: PathBuf) -> Option<PyErr> {
    let (code, message) = (cause.raw_os_error()?, cause.kind().to_string());
    Some(PyOSError::new_err((code, message, path.into_os_string())))
}

/// The same exception, with the row of a batch before its message and in its attribute `row`.
#[cold]
pub fn in_row(py: Python, error: PyErr, row: usize) -> PyErr {
    let exception = error.value(py);
    let message = tr!(lang(), "row {row}: {exception}", "第 {row} 行：{exception}");
    let labelled =
        (exception.setattr("args", (message,))).and_then(|()| exception.setattr("row", row));
    labelled.err().unwrap_or(error)
}

/// What can be wrong with Python's forms of input, before the library sees them.
#[derive(Debug)]
pub enum Misfit {
    /// A number that is no count, card or tile in any form.
    Number(String),
    /// A vector or a row of this length, where only these widths make sense.
    Width(usize, &'static [usize]),
    /// Batches that must go row by row, with these shapes.
    Shapes(Vec<usize>, Vec<usize>),
    /// A list of these single cards, which may be one hand or a batch.
    Names(String),
    /// This number, in a vector of this length, is not one of DouZero's cards.
    NotACard(u8, usize),
    /// The rank that starts at this column of a 54-wide row is not ones followed by zeros.
    NotPlanes(usize),
    /// One physical tile, given twice.
    RepeatedId(u8),
    /// A hand of this many tiles, given to the call for the other half of a turn.
    OtherStage(usize),
    Option {
        name: &'static str,
        value: String,
        allowed: &'static str,
    },
}

explain! {
    Misfit in lang;

    Self::Number(number) => "bad-number",
        "{number} is out of range for a count, a card or a tile, which are small whole numbers",
        "{number} 超出了张数或牌编号的范围，它们都是较小的整数";
    Self::Width(found, widths) => "bad-shape",
        "{found} numbers for one hand; it takes {widths}",
        "一手牌给了 {found} 个数；应为 {widths} 个",
        widths = Vec::from_iter(widths.iter().map(usize::to_string)),
        widths = widths.join(lang.pick(" or ", " 或 "));
    Self::Shapes(first, second) => "bad-shape",
        "batches of {first:?} and {second:?} rows; give the same rows in each, or one value for all",
        "两批数据分别有 {first:?} 行和 {second:?} 行；行数必须相同，或只给一个通用的值";
    Self::Names(cards) => "hand-or-batch",
        "a list of the single cards {cards} could be one hand or a batch; join them into one string for a hand, or put each in a list of its own for a batch",
        "单张牌 {cards} 组成的列表可能是一手牌，也可能是一批；一手牌请连成一个字符串，一批请把每张放进各自的列表";
    Self::NotACard(number, length) => "bad-number",
        "{number} is not one of DouZero's cards (3-14, 17, 20, 30), and a vector of counts has 15 numbers, not {length}",
        "{number} 不是 DouZero 的牌（3-14、17、20、30）；而张数向量应有 15 个数，这里有 {length} 个";
    Self::NotPlanes(column) => "bad-number",
        "not DouZero's 54-wide encoding from column {column}; it gives each rank in turn as ones followed by zeros",
        "从第 {column} 列起不是 DouZero 的 54 维编码；每个点数应依次写成先 1 后 0";
    Self::RepeatedId(id) => "repeated-id",
        "the tile id {id} is given twice; each of the 136 tiles has its own",
        "牌编号 {id} 重复；136 张牌各有各的编号";
    Self::OtherStage(size) => "bad-hand-size",
        "{size} tiles in the hand; acceptance_batch takes 3k+1, and discards_batch 3k+2",
        "手牌有 {size} 张；acceptance_batch 需要 3k+1 张，discards_batch 需要 3k+2 张";
    Self::Option { name, value, allowed } => "bad-value",
        "{name} cannot be {value}; it takes {allowed}",
        "{name} 不能是 {value}；可取 {allowed}";
}
