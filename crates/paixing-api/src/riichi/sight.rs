//! The options that say what one seat can see of a round.

use paixing::{
    explain,
    mahjong::{Face, Hand, Meld, Players, Tiles},
    riichi::{
        Impossible, Rules,
        sight::{Offer, Part, Scene, Shown, Side, Sight, SightError},
    },
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RuleOptions, or_none, score::marked_tile, situation::tile_or_none};
use crate::{Error, MeldsText, RiverText, TilesText, WindText, description::choices};

/// A [`Scene`] without its hand, as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SightOptions {
    /// Which of your discards comes next, from 1; by default the rivers tell
    #[schemars(title = "N")]
    pub turn: Option<u8>,
    /// The tile that you have just drawn, which may also follow a + in the hand
    #[schemars(title = "TILE")]
    pub drawn: TilesText,
    /// Your melds, such as "chi:123m pon:555z kan:1111p ankan:9999s"
    pub melds: MeldsText,
    /// Your seat: E, S, W or N. East is the dealer
    #[schemars(title = "WIND")]
    pub seat: WindText,
    /// The wind of the round
    #[schemars(title = "WIND")]
    pub round: WindText,
    /// The dora indicators, each of which makes the next tile dora
    #[schemars(title = "TILES")]
    pub indicators: TilesText,
    /// Your discards, in order
    #[schemars(title = "TILES")]
    pub river: RiverText,
    /// The next player's discards in order, with its riichi and melds: "19m 3z riichi:5p 2s" or
    /// "19m 3z pon:555z"
    #[schemars(title = "TILES")]
    pub right: RiverText,
    /// The same for the player across
    #[schemars(title = "TILES")]
    pub across: RiverText,
    /// The same for the player before you
    #[schemars(title = "TILES")]
    pub left: RiverText,
    /// Any other tiles that are out of play
    #[schemars(title = "TILES")]
    pub seen: TilesText,
    /// A discard that you may call, with a hand of 13
    #[schemars(title = "TILE")]
    pub call: TilesText,
    /// Who discarded it; by default left, from whom you may also chi
    #[schemars(title = "SIDE", schema_with = "sides")]
    pub discarder: Option<Side>,
    /// The tiles that you may not discard, because of a call just made
    #[schemars(title = "TILES")]
    pub barred: TilesText,
    /// The tiles left to draw; by default the turn tells
    #[schemars(title = "N")]
    pub wall: Option<u8>,
    /// Your score; a riichi needs 1000
    #[schemars(title = "N")]
    pub points: Option<u32>,
    /// The norths that you have set aside, with three players
    #[schemars(title = "N")]
    pub norths: u8,
    /// How many play
    #[schemars(schema_with = "crate::mahjong::players")]
    pub players: Players,
    /// The counters on the table
    #[schemars(title = "N")]
    pub honba: u8,
    /// The riichi sticks on the table; by default one for each riichi in the rivers
    #[schemars(title = "N")]
    pub sticks: Option<u8>,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleOptions,
}

choices! {
    fn sides {
        Side::Right.id() => "The next player (shimocha, 下家)",
        Side::Across.id() => "The player across (toimen, 对家)",
        Side::Left.id() => "The player before you (kamicha, 上家)",
    }
}

impl SightOptions {
    /// The options that give this scene, beside its concealed tiles.
    pub(super) fn of(scene: &Scene) -> SightOptions {
        let tiles = |faces: &[Face]| TilesText(faces.iter().map(|face| face.name()).collect());
        let river = |shown: &Shown| RiverText(shown.to_string());
        let [right, across, left] = scene.opponents.each_ref().map(river);
        let melds = Vec::from_iter(scene.hand.melds().map(Meld::labelled));
        SightOptions {
            turn: scene.turn,
            drawn: tiles(scene.drawn.as_slice()),
            melds: MeldsText(melds.join(" ")),
            seat: WindText(scene.seat.to_string()),
            round: WindText(scene.round.to_string()),
            indicators: tiles(&scene.indicators),
            river: river(&Shown {
                norths: 0,
                ..scene.own.clone()
            }),
            right,
            across,
            left,
            seen: tiles(&scene.seen),
            call: tiles(scene.offer.map(|offer| offer.tile).as_slice()),
            discarder: scene.offer.map(|offer| offer.from),
            barred: tiles(&Vec::from_iter(scene.barred.iter().map(Face::from))),
            wall: scene.wall,
            points: scene.points,
            norths: scene.own.norths,
            players: scene.rules.players,
            honba: scene.honba,
            sticks: Some(scene.sticks),
            rules: RuleOptions::of(&scene.rules),
        }
    }

    /// Parses every option. The scene's hand has the melds alone, and [`sight_of`] checks that the
    /// parts fit together.
    pub(super) fn check(&self) -> Result<Scene, Error> {
        let river = |text: &str, key| or_none(text).parse::<Shown>().map_err(Error::at(key));
        let mut own = river(&self.river, "river")?;
        own.norths = own.norths.max(self.norths);
        let opponents = [
            river(&self.right, "right")?,
            river(&self.across, "across")?,
            river(&self.left, "left")?,
        ];
        let riichis = (opponents.iter().chain([&own])).filter(|shown| shown.in_riichi());
        let melds = Meld::parse_list(or_none(&self.melds)).map_err(Error::at("melds"))?;
        let seen = Hand::parse_in_order(or_none(&self.seen));
        let (mut seen, seen_melds) = seen.map_err(Error::at("seen"))?;
        seen.extend(seen_melds.into_iter().flat_map(Meld::faces));
        let barred: Tiles = or_none(&self.barred).parse().map_err(Error::at("barred"))?;
        let offer = match (or_none(&self.call), self.discarder) {
            ("", None) => None,
            ("", Some(_)) => return Err(Error::at("call")(NoTileToCall)),
            (tile, from) => Some(Offer {
                from: from.unwrap_or(Side::Left),
                tile: tile.parse().map_err(Error::at("call"))?,
            }),
        };
        Ok(Scene {
            rules: self.rules.check(Rules::TENHOU.with_players(self.players))?,
            hand: Hand::new(&[], &melds).map_err(Error::at("melds"))?,
            drawn: tile_or_none(&self.drawn, "drawn")?,
            seat: self.seat.parse().map_err(Error::at("seat"))?,
            round: self.round.parse().map_err(Error::at("round"))?,
            indicators: (or_none(&self.indicators).parse()).map_err(Error::at("indicators"))?,
            honba: self.honba,
            sticks: self.sticks.unwrap_or(riichis.count() as u8),
            own,
            opponents,
            seen,
            turn: self.turn,
            wall: self.wall,
            points: self.points,
            barred: barred.iter().collect(),
            offer,
        })
    }
}

/// The sight of a seat that holds the hand in `text`, in a scene from [`SightOptions::check`].
pub(super) fn sight_of(scene: &Scene, text: &str) -> Result<Sight, Error> {
    let mut hand: Hand = text.parse().map_err(Error::at("hand"))?;
    let melds = Vec::from_iter(scene.hand.melds());
    hand.add_melds(&melds).map_err(Error::at("melds"))?;
    let scene = Scene {
        hand,
        drawn: scene.drawn.or_else(|| marked_tile(text)),
        ..scene.clone()
    };
    Sight::new(scene).map_err(blame)
}

/// Points at the option that is likeliest to be wrong.
fn blame(error: SightError) -> Error {
    use SightError::{Impossible as Forbidden, SecondRiichi};
    let key = match error {
        Forbidden(Part::Opponent(side), _) | SecondRiichi(Part::Opponent(side)) => side.id(),
        Forbidden(Part::Seat, _) => "seat",
        Forbidden(_, Impossible::NorthsWithFour) => "norths",
        Forbidden(..) => "melds",
        SecondRiichi(_) | SightError::MeldInOwnRiver => "river",
        SightError::HandSize { .. } | SightError::OfferToFullHand => "hand",
        SightError::DrawnNotHeld(_) => "drawn",
        SightError::AllBarred => "barred",
        SightError::NobodyAcross => "across",
        SightError::Turn(_) => "turn",
        SightError::Wall { .. } => "wall",
        _ => return Error::new(error),
    };
    Error::at(key)(error)
}

/// A discarder is named, but no discard.
#[derive(Debug)]
struct NoTileToCall;

explain! {
    NoTileToCall in lang;

    Self => "no-tile-to-call",
        "discarder says who discarded the tile that you may call, so give that tile as call",
        "discarder 指的是谁打出了可以鸣的牌，请用 call 给出那张牌";
}
