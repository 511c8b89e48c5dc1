//! The one table of questions.

use crate::{Error, RequestError};

/// Calls a generic function for each question, and gives an array of each one's name with the
/// result: `for_each_question!(describe)`, where `fn describe<Q: Question>()`.
#[macro_export]
macro_rules! for_each_question {
    ($function:ident) => {
        $crate::for_each_question!($function: [
            doudizhu::Split,
            doudizhu::Plays,
            doudizhu::Classify,
            doudizhu::Endgame,
            doudizhu::Advise,
            doudizhu::Bid,
            doudizhu::Game,
            doudizhu::Review,
            mahjong::Best,
            mahjong::Score,
            mahjong::Analyze,
            riichi::Score,
            riichi::Advise,
            riichi::Replay,
            riichi::Review,
        ])
    };
    ($function:ident: [$($game:ident::$question:ident,)+]) => {
        [$((
            <$crate::$game::$question as $crate::Question>::NAME,
            $function::<$crate::$game::$question>(),
        )),+]
    };
}

/// The entry for the question with this name, in a table from [`for_each_question!`].
///
/// # Errors
///
/// If no question has the name.
pub fn find<'a, T>(table: &'a [(&'static str, T)], name: &str) -> Result<&'a T, Error> {
    let found = table.iter().find(|(other, _)| *other == name);
    found.map(|(_, entry)| entry).ok_or_else(|| {
        Error::at("ask")(RequestError::UnknownQuestion {
            name: name.to_owned(),
            known: table.iter().map(|&(name, _)| name).collect(),
        })
    })
}
