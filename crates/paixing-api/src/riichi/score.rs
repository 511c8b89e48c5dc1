//! `riichi.score`.

use paixing::{
    explain,
    mahjong::{Face, Hand, Meld, Players},
    riichi::{self, Impossible, Rules},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Brief, CheckedScore, RuleOptions, ScoreAnswer, ScoreRecord, SituationOptions, Win, or_none,
    situation::tile_or_none,
};
use crate::{Argument, Error, MeldsText, Notation, Question, TilesText, Watch};

/// Asks what a win is worth, or each wait of a ready hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Score {
    /// The winning tile. Without it, each wait of a ready hand is valued
    #[schemars(title = "TILE")]
    pub win: TilesText,
    /// Your melds, such as "chi:123m pon:555z kan:1111p ankan:9999s"
    pub melds: MeldsText,
    /// How it was won.
    #[serde(flatten)]
    pub situation: SituationOptions,
    /// How many play
    #[schemars(schema_with = "crate::mahjong::players")]
    pub players: Players,
    /// The counters on the table
    #[schemars(title = "N")]
    pub honba: u8,
    /// The riichi sticks on the table, your own included
    #[schemars(title = "N")]
    pub sticks: u8,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

impl Question for Score {
    const NAME: &str = "riichi.score";
    const ABOUT: &str = "The yaku, fu and points of a win, or of each wait of a ready hand";
    const ARGUMENT: Argument = Argument {
        key: "hand",
        notation: Notation::Tiles,
        help: "The concealed tiles, with or without the winning tile; 0m, 0p and 0s are red fives",
        is_required: true,
    };
    const POSITIONAL: &[&str] = &["win"];

    type Checked = CheckedScore;
    type Answer = ScoreAnswer;
    type Record = ScoreRecord;
    type Brief = Brief;

    fn check(&self) -> Result<CheckedScore, Error> {
        Ok(CheckedScore {
            win: tile_or_none(&self.win, "win")?,
            melds: Meld::parse_list(or_none(&self.melds)).map_err(Error::at("melds"))?,
            situation: self.situation.check()?,
            rules: self.rules.check(Rules::TENHOU.with_players(self.players))?,
            honba: self.honba,
            sticks: self.sticks,
        })
    }

    fn answer(options: &CheckedScore, hand: &str, watch: &mut Watch) -> Result<ScoreAnswer, Error> {
        let (brief, options) = (Score::brief(options, hand, watch)?, options.clone());
        Ok(ScoreAnswer { options, brief })
    }

    fn brief(options: &CheckedScore, text: &str, _: &mut Watch) -> Result<Brief, Error> {
        let CheckedScore {
            situation, rules, ..
        } = options;
        let mut hand: Hand = text.parse().map_err(Error::at("hand"))?;
        hand.add_melds(&options.melds).map_err(Error::at("melds"))?;
        let (size, melds) = (hand.concealed().len(), hand.melds().count());
        let lacks_one = size + 3 * melds == 13;
        if !lacks_one && size + 3 * melds != 14 {
            return Err(blame(riichi::Error::WrongSize { size, melds }));
        }
        let Some(tile) = options.win.or_else(|| marked_tile(text)) else {
            if !lacks_one {
                return Err(Error::at("win")(Unscorable::NoWinningTile));
            }
            let waits = riichi::wait_values(&hand, situation, rules).map_err(blame)?;
            if waits.is_empty() {
                return Err(Error::at("hand")(Unscorable::NotReady(hand)));
            }
            return Ok(Brief::Ready(hand, waits));
        };
        riichi::include_winning_tile(&mut hand, tile).map_err(Error::at("win"))?;
        let score = riichi::score(&hand, tile.tile(), situation, rules).map_err(blame)?;
        Ok(Brief::Won(Win { hand, tile, score }))
    }
}

/// The tile that `text` marks as drawn, as in `123m456p789s1122z+2z`.
pub(super) fn marked_tile(text: &str) -> Option<Face> {
    text.rsplit_once(['+', '＋'])?.1.parse().ok()
}

/// Points at the option that is likeliest to be wrong.
fn blame(error: riichi::Error) -> Error {
    use Impossible::*;
    let field = match error {
        riichi::Error::WinNotHeld(_) => "win",
        riichi::Error::Impossible(cause) => match cause {
            OpenRiichi => "riichi",
            IppatsuWithoutRiichi | IppatsuWithRinshan => "ippatsu",
            UraWithoutRiichi | MoreUraThanIndicators => "ura",
            RinshanByRon | RinshanWithoutKan => "rinshan",
            LastWithKan | LastTooSoon => "last",
            ChankanByTsumo | ChankanWithCopy | ChankanOfFifthKan => "chankan",
            FirstAfterCall | FirstWithRiichi | FirstAndLast | FirstRonByDealer => "first",
            NorthsWithFour => "norths",
            ChiWithThree => "melds",
            NorthWithThree => "seat",
            _ => "hand",
        },
        _ => "hand",
    };
    Error::at(field)(error)
}

/// A hand that comes with no winning tile, and has no waits to value.
#[derive(Debug)]
enum Unscorable {
    NoWinningTile,
    NotReady(Hand),
}

explain! {
    Unscorable in lang;

    Self::NoWinningTile => "no-winning-tile",
        "the points depend on which tile won, so name it with --win; or leave that tile out of the hand to see each wait",
        "点数取决于和的是哪张牌，请用 --win 指明；或从手牌中去掉这张牌，查看每种听牌的点数";
    Self::NotReady(hand) => "not-ready",
        "{hand} is not ready, so it has no waits to value; `mahjong analyze` says how far it is",
        "{hand} 还没有听牌；可用 `mahjong analyze` 查看向听数";
}
