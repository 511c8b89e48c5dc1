//! The points on which riichi rules differ.

use crate::mahjong::Players;

/// What happens when several players win on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SeveralRon {
    /// Only the first after the discarder wins (head bump).
    Nearest,
    /// Two may win, and three abort the round.
    Two,
    /// All of them win.
    All,
}

/// What a player pays for feeding the last meld of big three dragons or big four winds (pao).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Liability {
    /// Nothing more than anyone else.
    None,
    /// That yakuman. Any other in the hand is paid as usual.
    ThatYakuman,
    /// Every yakuman in the hand.
    WholeHand,
}

/// When an open kan turns its dora indicator. A closed kan always does so at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OpenKanDora {
    /// Before the replacement tile is drawn.
    AtOnce,
    /// With the player's next discard or kan, so that it does not count for a win on the
    /// replacement tile.
    AfterDiscard,
}

/// A set of rules. Start from a preset and change its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// With three there is no chi and no `2m` to `8m`, a tsumo loses the missing seat's share, a
    /// counter is worth 200, and each north that is set aside is a dora.
    pub players: Players,
    /// How many of the `5m`, `5p` and `5s` are red.
    pub red_fives: [u8; 3],
    /// Whether an open hand can have all simples (kuitan).
    pub open_tanyao: bool,
    /// Whether 4 han 30 fu and 3 han 60 fu are mangan.
    pub kiriage_mangan: bool,
    /// Whether a pair of a wind that is both the seat's and the round's has 4 fu, rather than 2.
    pub double_wind_pair: bool,
    /// Whether 13 han or more is a yakuman, rather than a sanbaiman.
    pub counted_yakuman: bool,
    /// Whether the yakuman of one hand add up.
    pub yakuman_add_up: bool,
    /// Whether big four winds, pure nine gates, thirteen orphans on thirteen waits and four
    /// concealed triplets on a pair wait count twice.
    pub double_yakuman: bool,
    /// Whether a ron before one's first draw is worth a mangan by itself.
    pub renhou: bool,
    /// What happens when several players win on one tile.
    pub several_ron: SeveralRon,
    /// What a player pays for feeding the last meld of a yakuman.
    pub liability: Liability,
    /// Whether feeding the last of four kans also makes a player liable.
    pub four_kans_liability: bool,
    /// When an open kan turns its dora indicator.
    pub open_kan_dora: OpenKanDora,
    /// Whether thirteen orphans may rob a closed kan.
    pub rob_closed_kan: bool,
    /// Whether discarding only terminals and honours, none of them called, is paid as a mangan.
    pub nagashi_mangan: bool,
    /// Whether nine terminals, four winds, four riichi and four kans end a round early.
    pub abortive_draws: bool,
    /// Whether a player who calls may at once discard a tile that would make the same call
    /// (kuikae).
    pub swap_calling: bool,
    /// Whether a player with under 1000 points may declare riichi.
    pub riichi_in_debt: bool,
    /// Whether a player with no draw to come may declare riichi, unless the wall is empty.
    pub late_riichi: bool,
}

impl Rules {
    /// Tenhou's ranked games for four.
    pub const TENHOU: Rules = Rules {
        players: Players::Four,
        red_fives: [1; 3],
        open_tanyao: true,
        kiriage_mangan: false,
        double_wind_pair: true,
        counted_yakuman: true,
        yakuman_add_up: true,
        double_yakuman: false,
        renhou: false,
        several_ron: SeveralRon::Two,
        liability: Liability::WholeHand,
        four_kans_liability: false,
        open_kan_dora: OpenKanDora::AfterDiscard,
        rob_closed_kan: false,
        nagashi_mangan: true,
        abortive_draws: true,
        swap_calling: false,
        riichi_in_debt: false,
        late_riichi: false,
    };

    /// Mahjong Soul's ranked games for four.
    pub const MAHJONG_SOUL: Rules = Rules {
        double_yakuman: true,
        several_ron: SeveralRon::All,
        liability: Liability::ThatYakuman,
        rob_closed_kan: true,
        ..Rules::TENHOU
    };

    /// The M-League's.
    pub const M_LEAGUE: Rules = Rules {
        kiriage_mangan: true,
        double_wind_pair: false,
        counted_yakuman: false,
        several_ron: SeveralRon::Nearest,
        liability: Liability::ThatYakuman,
        four_kans_liability: true,
        open_kan_dora: OpenKanDora::AtOnce,
        nagashi_mangan: false,
        abortive_draws: false,
        riichi_in_debt: true,
        late_riichi: true,
        ..Rules::TENHOU
    };

    /// The World Riichi Championship's, in the edition of 2022.
    pub const WRC_2022: Rules = Rules {
        red_fives: [0; 3],
        renhou: true,
        late_riichi: false,
        four_kans_liability: false,
        ..Rules::M_LEAGUE
    };

    /// The European Mahjong Association's, in the edition of 2016.
    pub const EMA_2016: Rules = Rules {
        kiriage_mangan: false,
        double_wind_pair: true,
        yakuman_add_up: false,
        several_ron: SeveralRon::All,
        ..Rules::WRC_2022
    };

    /// These rules for a game of three or of four.
    #[must_use]
    pub const fn with_players(self, players: Players) -> Rules {
        Rules { players, ..self }
    }

    /// How many tiles must be left to draw when a player declares riichi.
    pub(super) const fn least_wall_for_riichi(&self) -> u8 {
        if self.late_riichi {
            1
        } else {
            self.players as u8
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::TENHOU
    }
}
