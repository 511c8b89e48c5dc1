//! Decides whether an event may happen. Nothing here changes the round.

use arrayvec::ArrayVec;

use super::{
    Call, DrawKind, Event, Foul, Player, Round, Seat, Value,
    state::{Offer, Phase, STICK, full_wall},
};
use crate::{
    mahjong::{
        Face, Hand, Meld, MeldKind, Players, Tiles,
        analysis::{Holding, Kinds},
    },
    riichi::{Indicators, SeveralRon, Situation, Wind, is_complete, score, waits},
};

/// A foul unless `is_allowed`.
#[inline]
fn require(is_allowed: bool, foul: impl FnOnce() -> Foul) -> Result<(), Foul> {
    if is_allowed { Ok(()) } else { Err(foul()) }
}

impl Round {
    /// Whether an event may happen now.
    ///
    /// # Errors
    ///
    /// The rule that it breaks.
    #[inline]
    pub fn check(&self, event: Event) -> Result<(), Foul> {
        match event {
            Event::Win { seat, from, ura } => self.check_win(seat, from, ura).map(drop),
            _ if self.is_over() => Err(Foul::RoundOver),
            Event::Draw { seat, tile } => self.check_draw(seat, tile),
            Event::Discard {
                seat,
                tile,
                is_drawn,
            } => self.check_discard(seat, tile, is_drawn),
            Event::Call {
                seat,
                from,
                tile,
                call,
            } => self.check_call(seat, from, tile, call),
            Event::AddedKan { seat, tile } => self.check_added_kan(seat, tile),
            Event::ClosedKan { seat, tiles } => self.check_closed_kan(seat, tiles),
            Event::North(seat) => {
                require(self.has_three(), || Foul::NorthWithFour)?;
                self.check_replaced(seat, &[Wind::North.tile().into()])
            }
            Event::Riichi(seat) => self.check_riichi(seat),
            Event::Indicator(tile) => {
                let is_due = self.indicators.len() <= self.kans.into();
                require(is_due, || Foul::IndicatorNotDue)?;
                self.unseen.check(tile)
            }
            Event::NoWinner(kind) => self.check_no_winner(kind).map(drop),
        }
    }

    #[inline]
    fn check_draw(&self, seat: Seat, tile: Option<Face>) -> Result<(), Foul> {
        let next = match self.phase {
            Phase::Drew { .. } | Phase::Called(_) => return Err(Foul::OutOfTurn),
            _ if self.has_discarded() => {
                self.check_goes_on()?;
                self.active.next(self.rules.players)
            }
            _ => self.active,
        };
        require(seat == next, || Foul::OutOfTurn)?;
        tile.map_or(Ok(()), |tile| self.unseen.check(tile))
    }

    #[inline]
    fn check_discard(&self, seat: Seat, tile: Face, is_drawn: bool) -> Result<(), Foul> {
        require(seat == self.active, || Foul::OutOfTurn)?;
        let player = self.player(seat);
        let (may_be_drawn, has_declared) = match self.phase {
            Phase::Drew {
                tile: drawn,
                has_declared,
                ..
            } => (drawn.is_none_or(|drawn| drawn == tile), has_declared),
            Phase::Called(barred) if barred.contains(tile.tile()) => {
                return Err(Foul::SwapCall(tile));
            }
            Phase::Called(_) => (false, false),
            _ => return Err(Foul::OutOfTurn),
        };
        if has_declared || player.concealed.copies(tile) == 0 {
            let left = player.concealed.without(&[tile], self.unseen)?.tiles();
            let is_ready = || left.is_none_or(|left| waits(&left).next().is_some());
            require(!has_declared || is_ready(), || Foul::RiichiNotReady)?;
        }
        // These two are not short-circuited, since a branch on `is_drawn` cannot be foreseen.
        require(may_be_drawn | !is_drawn, || Foul::NotDrawn(tile))?;
        require(may_be_drawn | !player.in_riichi(), || Foul::InRiichi)
    }

    fn check_call(&self, seat: Seat, from: Seat, tile: Face, call: Call) -> Result<(), Foul> {
        self.check_seat(seat)?;
        require(self.has_discarded() && seat != self.active, || {
            Foul::OutOfTurn
        })?;
        let is_offered = from == self.active && self.offered_tile() == Some(tile);
        require(is_offered, || Foul::NotOffered(tile))?;
        self.check_goes_on()?;
        let player = self.player(seat);
        require(!player.in_riichi(), || Foul::InRiichi)?;
        meld_of(tile, call)?;
        let left = player.concealed.without(call.tiles(), self.unseen)?;
        match call {
            Call::Kan(_) => return require(self.kans < 4, || Foul::FifthKan),
            Call::Chi(_) if self.has_three() || seat != from.next(self.rules.players) => {
                return Err(Foul::BadChi);
            }
            _ => {}
        }
        // A call is refused if it would leave nothing that may be discarded.
        let barred = call.bars(tile.tile(), &self.rules);
        let stuck = (left.tiles()).filter(|left| usize::from(barred.copies_in(left)) == left.len());
        let only_choice = stuck.and_then(|left| left.iter().next());
        only_choice.map_or(Ok(()), |tile| Err(Foul::SwapCall(tile.into())))
    }

    /// The seat, if it has just drawn and has declared nothing since.
    fn free_to_act(&self, seat: Seat) -> Result<&Player, Foul> {
        let has_drawn = matches!(self.phase, Phase::Drew { has_declared, .. } if !has_declared);
        require(has_drawn && seat == self.active, || Foul::OutOfTurn)?;
        Ok(self.player(seat))
    }

    /// What a kan from the hand and a north share: these tiles go, and one is drawn in their place.
    fn check_replaced(&self, seat: Seat, tiles: &[Face]) -> Result<(), Foul> {
        let player = self.free_to_act(seat)?;
        player.concealed.without(tiles, self.unseen)?;
        let gives_drawn = self.drawn_tile().is_none_or(|drawn| tiles.contains(&drawn));
        require(gives_drawn || !player.in_riichi(), || Foul::InRiichi)?;
        require(self.wall > 0, || Foul::NoReplacement)
    }

    fn check_added_kan(&self, seat: Seat, tile: Face) -> Result<(), Foul> {
        self.check_replaced(seat, &[tile])?;
        require(self.kans < 4, || Foul::FifthKan)?;
        let pon = self.player(seat).pon_of(tile.tile());
        require(pon.is_some(), || Foul::NotAMeld)
    }

    fn check_closed_kan(&self, seat: Seat, tiles: [Face; 4]) -> Result<(), Foul> {
        self.check_replaced(seat, &tiles)?;
        require(self.kans < 4, || Foul::FifthKan)?;
        require(Meld::from_faces(&tiles).is_some(), || Foul::NotAMeld)?;
        let player = self.player(seat);
        let waits_without = |tiles: &[Face]| {
            let left = player.concealed.without(tiles, self.unseen).ok()?;
            Some(Kinds::from_iter(waits(&left.tiles()?)))
        };
        let keeps_waits = || waits_without(&tiles[..1]) == waits_without(&tiles);
        let is_free = !player.in_riichi() || player.concealed.tiles().is_none();
        require(is_free || keeps_waits(), || Foul::KanChangesWaits)
    }

    fn check_riichi(&self, seat: Seat) -> Result<(), Foul> {
        let (player, players) = (self.free_to_act(seat)?, self.rules.players);
        require(!player.in_riichi(), || Foul::InRiichi)?;
        require(player.is_closed(), || Foul::RiichiWithOpenMeld)?;
        let can_pay = self.standing.scores[seat.index()] >= STICK;
        require(can_pay || self.rules.riichi_in_debt, || {
            Foul::RiichiWithoutPoints
        })?;
        require(self.wall >= self.rules.least_wall_for_riichi(), || {
            Foul::RiichiTooLate
        })?;
        let holding = (player.concealed.tiles()).and_then(|held| Holding::new(&held, players).ok());
        let is_ready = holding.is_none_or(|holding| holding.shanten() <= 0);
        require(is_ready, || Foul::RiichiNotReady)
    }

    /// The value of a win, unless its hand is hidden.
    pub(super) fn check_win(
        &self,
        seat: Seat,
        from: Seat,
        ura: Indicators,
    ) -> Result<Option<Value>, Foul> {
        self.check_seat(seat)?;
        let is_further_ron = |won: Seat| won != seat && won != from && seat != from;
        let is_open = self.drawn.is_none() && self.wins.iter().all(|win| is_further_ron(win.seat));
        require(is_open, || Foul::RoundOver)?;
        require(from == self.active, || Foul::OutOfTurn)?;
        let most = match self.rules.several_ron {
            SeveralRon::Nearest => 1,
            SeveralRon::Two => 2,
            SeveralRon::All => 3,
        };
        require(self.wins.len() < most, || Foul::TooManyRon)?;
        let player = self.player(seat);
        let (tile, offer) = match self.phase {
            Phase::Offered(tile, offer) if seat != from => (Some(tile), Some(offer)),
            _ => self.free_to_act(seat).map(|_| (self.drawn_tile(), None))?,
        };
        let ron = tile.filter(|_| seat != from);
        let robs_closed_kan = offer == Some(Offer::ClosedKan);
        require(!robs_closed_kan || self.rules.rob_closed_kan, || {
            Foul::ClosedKanRobbed
        })?;
        let (Some(tile), Some(held)) = (tile, player.concealed.tiles()) else {
            let is_safe = ron.is_some_and(|tile| player.safe_tiles().contains(tile.tile()));
            return require(!is_safe, || Foul::Furiten).map(|()| None);
        };
        let whole = ron.map_or(Ok(held), |tile| held.with(tile.tile()));
        require(whole.is_ok_and(|whole| is_complete(&whole)), || {
            Foul::NotComplete
        })?;
        require(ron.is_none() || !player.is_furiten(), || Foul::Furiten)?;
        // No ready hand but thirteen orphans has twelve kinds of them.
        require(!robs_closed_kan || orphan_kinds(&held) >= 12, || {
            Foul::ClosedKanRobbed
        })?;

        let mut faces = player.concealed.faces();
        faces.extend(ron);
        let unscorable = |error| Foul::Unscorable(Box::new(error));
        let hand = Hand::new(&faces, &player.melds);
        let hand = hand.map_err(|error| unscorable(error.into()))?;
        let situation = self.situation(seat, offer, ura)?;
        let score = score(&hand, tile.tile(), &situation, &self.rules).map_err(unscorable)?;
        require(score.points() > 0, || Foul::NoYaku)?;
        Ok(Some(Value {
            hand,
            tile,
            situation,
            score,
        }))
    }

    /// How a seat would win now: on this offer, or else on its own draw.
    fn situation(
        &self,
        seat: Seat,
        offer: Option<Offer>,
        ura: Indicators,
    ) -> Result<Situation, Foul> {
        let (player, in_force) = (self.player(seat), 1 + usize::from(self.kan_dora));
        require(self.indicators.len() >= in_force, || Foul::IndicatorMissing)?;
        let first = |tiles: &[Face], count| Indicators::new(tiles.iter().copied().take(count));
        let rinshan = matches!(self.phase, Phase::Drew { is_replacement, .. } if is_replacement);
        Ok(Situation {
            seat: self.wind(seat),
            round: self.standing.wind(),
            tsumo: offer.is_none(),
            riichi: player.riichi,
            ippatsu: player.has_ippatsu,
            chankan: offer == Some(Offer::AddedKan),
            rinshan,
            last: self.wall == 0 && !rinshan,
            first: self.is_first_turn(seat) && (offer.is_none() || self.has_discarded()),
            indicators: first(&self.indicators, in_force).unwrap_or_default(),
            ura: first(&ura, in_force * usize::from(player.in_riichi())).unwrap_or_default(),
            norths: player.norths,
        })
    }

    /// The kind of draw that the round can end in now, which must be the one `stated` if any is.
    pub(super) fn check_no_winner(&self, stated: Option<DrawKind>) -> Result<DrawKind, Foul> {
        let forced = self.forced_draw().filter(|_| self.has_discarded());
        let kind = match (forced, stated) {
            (_, Some(DrawKind::TripleRon)) | (None, _) if self.is_triple_ron() => {
                DrawKind::TripleRon
            }
            (Some(kind), _) => kind,
            (None, _) if self.has_nine_terminals() => DrawKind::NineTerminals,
            (None, _) => return Err(Foul::NoSuchDraw),
        };
        // Some logs call nagashi mangan an exhaustive draw, which it also is.
        let is_named =
            |stated| stated == kind || (stated == DrawKind::Exhaustive && !kind.is_abortive());
        require(stated.is_none_or(is_named), || Foul::NoSuchDraw)?;
        Ok(kind)
    }

    fn is_triple_ron(&self) -> bool {
        let wins = |seat| {
            self.check_win(seat, self.active, Indicators::default())
                .is_ok()
        };
        let others = self.seats().filter(|&seat| seat != self.active);
        self.rules.several_ron == SeveralRon::Two && others.filter(|&seat| wins(seat)).count() == 3
    }

    fn has_nine_terminals(&self) -> bool {
        let has_nine = |player: &Player| {
            (player.concealed.tiles()).is_none_or(|held| orphan_kinds(&held) >= 9)
        };
        self.rules.abortive_draws
            && self.is_first_turn(self.active)
            && self.free_to_act(self.active).is_ok_and(has_nine)
    }

    /// Refuses to go on past a discard that ends the round.
    #[inline]
    fn check_goes_on(&self) -> Result<(), Foul> {
        self.forced_draw()
            .map_or(Ok(()), |kind| Err(Foul::MustEnd(kind)))
    }

    /// The draw that follows the last discard, if nobody wins on it.
    #[inline]
    fn forced_draw(&self) -> Option<DrawKind> {
        let (players, aborts) = (&self.players, self.rules.abortive_draws);
        let is_fourth_discard = self.wall == full_wall(Players::Four) - 4;
        if is_fourth_discard && aborts && !self.is_interrupted && self.has_four_winds() {
            Some(DrawKind::FourWinds)
        } else if players[3].in_riichi() && aborts && players.iter().all(Player::in_riichi) {
            Some(DrawKind::FourRiichi)
        } else if self.kans == 4 && aborts && players.iter().all(|player| player.kans() < 4) {
            Some(DrawKind::FourKans)
        } else if self.wall > 0 {
            None
        } else if self.seats().any(|seat| self.has_nagashi(seat)) {
            Some(DrawKind::NagashiMangan)
        } else {
            Some(DrawKind::Exhaustive)
        }
    }

    fn has_four_winds(&self) -> bool {
        let wind = |player: &Player| Wind::of(player.river.first()?.tile.tile());
        let winds = self.players.each_ref().map(wind);
        winds[0].is_some() && winds == [winds[0]; 4]
    }

    pub(super) fn has_nagashi(&self, seat: Seat) -> bool {
        self.rules.nagashi_mangan && self.player(seat).has_nagashi()
    }
}

/// The meld that a call makes of a discard.
pub(super) fn meld_of(tile: Face, call: Call) -> Result<Meld, Foul> {
    let faces: ArrayVec<Face, 4> = call.tiles().iter().copied().chain([tile]).collect();
    let kind = match call {
        Call::Chi(_) => MeldKind::Chi,
        Call::Pon(_) => MeldKind::Pon,
        Call::Kan(_) => MeldKind::OpenKan,
    };
    let meld = Meld::from_faces(&faces).filter(|meld| meld.kind() == kind);
    meld.ok_or(Foul::NotAMeld)
}

fn orphan_kinds(held: &Tiles) -> usize {
    held.kinds().filter(|(tile, _)| tile.is_orphan()).count()
}
