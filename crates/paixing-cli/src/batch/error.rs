//! What can be wrong with a line of a batch, before its hand is read.

use paixing::{explain, text::quote};

#[derive(Debug)]
pub enum LineError {
    /// A quoted cell that never ends.
    OpenQuote,
    /// A row with more cells than its header.
    TooWide { cells: usize, columns: usize },
    /// A line with several cells, and no header to say which of them holds the `key`.
    NoHeader { line: String, key: &'static str },
    /// A cell such as `#N/A`, which is neither a case nor a comment.
    ErrorCell(String),
}

explain! {
    LineError in lang;

    Self::OpenQuote => "open-quote",
        "a quote opens here and is not closed, so the rows after it may be part of its cell",
        "这里的引号没有闭合，后面的行可能被读进了这个单元格";
    Self::TooWide { cells, columns } => "too-many-cells",
        "the row has {cells} cells, but the header has {columns}; quote a cell that has commas in it",
        "这一行有 {cells} 个单元格，而表头只有 {columns} 个；含逗号的单元格请加引号";
    Self::NoHeader { line, key } => "no-header",
        "{line} seems to have several columns, and the file has no header; add a header row with a column named {key}, or write the {key} alone, with spaces and not commas or tabs",
        "{line} 似乎有多列，而文件没有表头；请加一行表头并把一列命名为 {key}，或者只写 {key}，用空格而不用逗号或制表符分隔",
        line = quote(line);
    Self::ErrorCell(cell) => "error-cell",
        "{cell} looks like a spreadsheet's error value; a comment needs a space after its #",
        "{cell} 像是电子表格的错误值；注释请在 # 后加一个空格",
        cell = quote(cell);
}
