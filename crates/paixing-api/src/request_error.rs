//! What can be wrong with a request as such, whatever it asks.

use paixing::{explain, text::quote};

/// The longest request, or line of a batch, that is read.
pub const MOST_REQUEST_BYTES: usize = 1 << 20;

/// What can be wrong with a request, before its cards or tiles are read.
#[derive(Debug)]
#[non_exhaustive]
pub enum RequestError {
    /// It is longer than [`MOST_REQUEST_BYTES`].
    TooLong,
    /// It is not UTF-8.
    NotUtf8,
    /// It is not a JSON object.
    BadJson(serde_json::Error),
    /// No question has this `name`.
    UnknownQuestion {
        /// The name given.
        name: String,
        /// The names that there are.
        known: Vec<&'static str>,
    },
    /// The question has no such `key`.
    UnknownKey {
        /// The key given.
        key: String,
        /// The keys that it has.
        known: Vec<&'static str>,
    },
    /// This key is given twice.
    RepeatedKey(String),
    /// These keys are two ways to say one thing.
    Both(&'static str, &'static str),
    /// This key is needed.
    MissingKey(&'static str),
    /// This key's value is of the wrong type, or out of range.
    BadValue(String, serde_json::Error),
    /// A bug of ours made the answer panic.
    Internal,
}

explain! {
    RequestError in lang;

    Self::TooLong => "too-long",
        "the line is longer than {megabytes} MiB; put one case on each line",
        "这一行超过了 {megabytes} MiB；每行只写一题",
        megabytes = MOST_REQUEST_BYTES >> 20;
    Self::NotUtf8 => "not-utf8",
        "these bytes are not UTF-8 text; save the file as UTF-8",
        "这些字节不是 UTF-8 文本；请把文件另存为 UTF-8";
    Self::BadJson(cause) => "bad-json", "not valid JSON: {cause}", "不是合法的 JSON：{cause}";
    Self::UnknownQuestion { name, known } => "unknown-question",
        "unknown question {name}; the questions are {known}",
        "未知的问题 {name}；可选 {known}",
        name = quote(name),
        known = known.join(", ");
    Self::UnknownKey { key, known } => "unknown-key",
        "unknown key {key}; the keys are {known}",
        "未知的键 {key}；可用的键有 {known}",
        key = quote(key),
        known = known.join(", ");
    Self::RepeatedKey(key) => "repeated-key", "the key {key:?} is given twice", "键 {key:?} 重复";
    Self::Both(one, other) => "given-twice",
        "{one} and {other} cannot both be given; keep one",
        "{one} 和 {other} 不能同时给出；请只留一个";
    Self::MissingKey(key) => "missing-key", "the key {key:?} is missing", "缺少键 {key:?}";
    Self::BadValue(key, cause) => "bad-value",
        "bad value for {key:?}: {cause}",
        "{key:?} 的值有误：{cause}";
    Self::Internal => "internal",
        "paixing failed on this request; please report it as a bug",
        "paixing 处理这个请求时出错；请报告这个问题";
}
