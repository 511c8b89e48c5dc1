//! The questions of the module: the whole table, or the few that the page's first answers need.

use paixing_api::{Error, Fields, Question, Watch, for_each_question};

use crate::json::to_json;

type Answerer = fn(Fields, &mut Watch) -> Result<String, Error>;

#[cfg(feature = "whole")]
pub fn questions() -> Vec<(&'static str, Answerer)> {
    fn answerer<Q: Question>() -> Answerer {
        |fields, watch| Ok(to_json(&Q::Record::from(fields.answer::<Q>(watch)?)))
    }
    for_each_question!(answerer).into()
}

#[cfg(not(feature = "whole"))]
pub fn questions() -> Vec<(&'static str, Answerer)> {
    /// It passes over unknown keys, since the schemas that list the known ones are much to download.
    fn answerer<Q: Question>() -> Answerer {
        |fields, watch| {
            let (question, argument) = fields.into_question_loosely::<Q>()?;
            let answer = Q::answer(&question.check()?, &argument, watch)?;
            Ok(to_json(&Q::Record::from(answer)))
        }
    }
    for_each_question!(answerer: [
        doudizhu::Split,
        doudizhu::Plays,
        doudizhu::Endgame,
        mahjong::Best,
        mahjong::Analyze,
    ])
    .into()
}
