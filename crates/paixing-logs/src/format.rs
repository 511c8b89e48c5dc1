//! The formats of logs.

paixing::named_enum! {
    /// The formats that are read.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Format {
        /// Tenhou's XML.
        Mjlog = "mjlog",
        /// The JSON of tenhou.net/6, as a file or as links.
        Tenhou6 = "tenhou6",
        /// Events as JSON objects.
        Mjai = "mjai",
    }
}
