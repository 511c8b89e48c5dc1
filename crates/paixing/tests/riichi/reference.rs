//! A plain scorer, which tries every reading of a hand and every place of its winning tile.

use paixing::{
    mahjong::{Form, GroupKind, Hand, MeldKind, Players, Reading, Suit, Tile, readings},
    riichi::{Riichi, Rules, Situation},
};

/// What a reading is worth. The order of the fields is the order of preference.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    pub points: u32,
    pub yakuman: u32,
    pub han: u32,
    pub fu: u32,
    /// The names of its yaku, sorted.
    pub yaku: Vec<&'static str>,
}

struct Set {
    tiles: Vec<Tile>,
    is_concealed: bool,
}

impl Set {
    fn is_run(&self) -> bool {
        self.tiles[0] != self.tiles[1]
    }
}

fn is_honour(tile: Tile) -> bool {
    tile.suit() == Suit::Honours
}

fn is_dragon(tile: Tile) -> bool {
    is_honour(tile) && tile.number() >= 5
}

struct Case<'a> {
    hand: &'a Hand,
    win: Tile,
    situation: &'a Situation,
    rules: &'a Rules,
    tiles: Vec<Tile>,
    is_open: bool,
}

/// Yaku with their han, and yakuman with how many each is where some count twice.
#[derive(Default)]
struct Found {
    yaku: Vec<(&'static str, u32)>,
    yakuman: Vec<(&'static str, u32)>,
}

impl Found {
    fn add(&mut self, holds: bool, name: &'static str, han: u32) {
        self.yaku.extend((holds && han > 0).then_some((name, han)));
    }

    fn add_yakuman(&mut self, holds: bool, name: &'static str, times: u32) {
        self.yakuman.extend(holds.then_some((name, times)));
    }
}

/// The value of each way to read a win, with the best last.
pub fn values(hand: &Hand, win: Tile, situation: &Situation, rules: &Rules) -> Vec<Value> {
    let melded = hand.melds().flat_map(|meld| meld.tiles().iter());
    let case = Case {
        tiles: hand.concealed().iter().chain(melded).collect(),
        is_open: hand.melds().any(|meld| meld.kind() != MeldKind::ClosedKan),
        hand,
        win,
        situation,
        rules,
    };
    let mut values = Vec::new();
    for reading in readings(hand) {
        for (place, group) in reading.groups.iter().enumerate() {
            if group.tiles.contains(&win) {
                values.extend(case.values(&reading, place));
            }
        }
    }
    values.sort();
    values
}

impl Case<'_> {
    fn values(&self, reading: &Reading, place: usize) -> Vec<Value> {
        let mut found = Found::default();
        self.find_in_situation(&mut found);
        self.find_in_tiles(&mut found);
        let on_pair = reading.groups[place].kind == GroupKind::Pair;
        let is_orphans = reading.form == Form::ThirteenOrphans;
        found.add(reading.form == Form::SevenPairs, "chiitoitsu", 2);
        found.add_yakuman(is_orphans && !on_pair, "kokushi-musou", 1);
        found.add_yakuman(is_orphans && on_pair, "kokushi-juusanmen", 2);
        let fu = match reading.form {
            Form::Regular => self.find_in_sets(reading, place, &mut found),
            _ => 25,
        };
        let mut values = vec![self.value(found, fu)];
        if self.rules.renhou && self.situation.first && !self.situation.tsumo {
            let (points, yaku) = (self.points(2000), vec!["renhou"]);
            values.push(Value {
                points,
                yakuman: 0,
                han: 5,
                fu,
                yaku,
            });
        }
        values
    }

    fn han(&self, closed: u32, open: u32) -> u32 {
        if self.is_open { open } else { closed }
    }

    fn find_in_situation(&self, found: &mut Found) {
        let it = self.situation;
        found.add(it.riichi == Riichi::Single, "riichi", 1);
        found.add(it.riichi == Riichi::Double, "double-riichi", 2);
        found.add(it.ippatsu, "ippatsu", 1);
        found.add(it.tsumo, "menzen-tsumo", self.han(1, 0));
        found.add(it.chankan, "chankan", 1);
        found.add(it.rinshan, "rinshan-kaihou", 1);
        found.add(it.last, if it.tsumo { "haitei" } else { "houtei" }, 1);
        let blessing = if it.is_dealer() { "tenhou" } else { "chiihou" };
        found.add_yakuman(it.first && it.tsumo, blessing, 1);
    }

    fn find_in_tiles(&self, found: &mut Found) {
        let all = |test: &dyn Fn(Tile) -> bool| self.tiles.iter().all(|&tile| test(tile));
        let open_tanyao = self.rules.open_tanyao.into();
        found.add(
            all(&|tile| !tile.is_orphan()),
            "tanyao",
            self.han(1, open_tanyao),
        );
        found.add(all(&Tile::is_orphan), "honroutou", 2);
        found.add_yakuman(all(&is_honour), "tsuuiisou", 1);
        found.add_yakuman(
            all(&|tile| tile.is_orphan() && !is_honour(tile)),
            "chinroutou",
            1,
        );
        found.add_yakuman(
            all(&|tile| "2s3s4s6s8s6z".contains(tile.name())),
            "ryuuiisou",
            1,
        );
        for suit in &Suit::ALL[..3] {
            let is_pure = all(&|tile| tile.suit() == *suit);
            let is_mixed = !is_pure && all(&|tile| tile.suit() == *suit || is_honour(tile));
            found.add(is_pure, "chinitsu", self.han(6, 5));
            found.add(is_mixed, "honitsu", self.han(3, 2));
            let gates = format!("1112345678999{suit}").parse().unwrap();
            let extra = self.hand.concealed().less(&gates);
            let has_gates = is_pure && !self.hand.has_melds() && extra.len() == 1;
            found.add_yakuman(has_gates && extra[self.win] == 0, "chuuren-poutou", 1);
            found.add_yakuman(
                has_gates && extra[self.win] == 1,
                "junsei-chuuren-poutou",
                2,
            );
        }
    }

    /// Finds the yaku of four sets and a pair, and gives the fu.
    fn find_in_sets(&self, reading: &Reading, place: usize, found: &mut Found) -> u32 {
        let (pair, groups) = reading.groups.split_last().unwrap();
        let (pair, tsumo) = (pair.tiles[0], self.situation.tsumo);
        let concealed = groups.iter().enumerate().map(|(at, group)| Set {
            tiles: group.tiles.to_vec(),
            is_concealed: tsumo || at != place,
        });
        let melded = reading.melds.iter().map(|meld| Set {
            tiles: meld.tiles().iter().collect(),
            is_concealed: meld.kind() == MeldKind::ClosedKan,
        });
        let (runs, triplets): (Vec<_>, Vec<_>) = concealed.chain(melded).partition(Set::is_run);
        let on_pair = place == groups.len();
        self.find_in_runs(&runs, &triplets, pair, found);
        self.find_in_triplets(&triplets, pair, on_pair, found);

        let winds = [self.situation.seat.tile(), self.situation.round.tile()];
        let mut fu = match winds.iter().filter(|&&wind| wind == pair).count() {
            2 if self.rules.double_wind_pair => 4,
            0 if !is_dragon(pair) => 0,
            _ => 2,
        };
        for set in &triplets {
            let doublings = [set.tiles[0].is_orphan(), set.is_concealed]
                .into_iter()
                .filter(|&it| it);
            fu += (if set.tiles.len() == 4 { 8 } else { 2 }) << doublings.count();
        }
        let others = reading.groups[place]
            .tiles
            .iter()
            .filter(|&&tile| tile != self.win);
        let others = Vec::from_iter(others.map(|tile| tile.number()));
        if on_pair
            || matches!(others[..], [1, 2] | [8, 9])
            || matches!(others[..], [low, high] if high - low == 2)
        {
            fu += 2;
        }
        found.add(fu == 0, "pinfu", self.han(1, 0));
        match (fu, self.is_open, tsumo) {
            (0, false, true) => 20,
            (0, _, _) => 30,
            (_, _, true) => (22 + fu as u32).next_multiple_of(10),
            (_, true, _) => (20 + fu as u32).next_multiple_of(10),
            _ => (30 + fu as u32).next_multiple_of(10),
        }
    }

    fn find_in_runs(&self, runs: &[Set], triplets: &[Set], pair: Tile, found: &mut Found) {
        let count = |tile: Tile| runs.iter().filter(|run| run.tiles[0] == tile).count();
        let has = |suit, number| count(Tile::new(suit, number).unwrap()) > 0;
        let doubles: usize = Tile::ALL.into_iter().map(|tile| count(tile) / 2).sum();
        found.add(doubles == 1, "iipeikou", self.han(1, 0));
        found.add(doubles == 2, "ryanpeikou", self.han(3, 0));
        let suits = &Suit::ALL[..3];
        let is_straight = |&suit: &Suit| [1, 4, 7].iter().all(|&number| has(suit, number));
        found.add(suits.iter().any(is_straight), "ittsu", self.han(2, 1));
        let in_each_suit = |number| suits.iter().all(|&suit| has(suit, number));
        found.add((1..=7).any(in_each_suit), "sanshoku-doujun", self.han(2, 1));
        let is_outside = |set: &Set| set.tiles.iter().any(|tile| tile.is_orphan());
        let outside =
            !runs.is_empty() && pair.is_orphan() && runs.iter().chain(triplets).all(is_outside);
        let has_honours = self.tiles.iter().copied().any(is_honour);
        found.add(outside && has_honours, "chanta", self.han(2, 1));
        found.add(outside && !has_honours, "junchan", self.han(3, 2));
    }

    fn find_in_triplets(&self, triplets: &[Set], pair: Tile, on_pair: bool, found: &mut Found) {
        let count = |test: &dyn Fn(&Set) -> bool| triplets.iter().filter(|set| test(set)).count();
        let has = |name: &str| count(&|set| set.tiles[0].name() == name) > 0;
        found.add(has(self.situation.seat.tile().name()), "jikaze", 1);
        found.add(has(self.situation.round.tile().name()), "bakaze", 1);
        for (tile, name) in [("5z", "haku"), ("6z", "hatsu"), ("7z", "chun")] {
            found.add(has(tile), name, 1);
        }
        let in_each_suit = |number| "mps".chars().all(|suit| has(&format!("{number}{suit}")));
        found.add((1..=9).any(in_each_suit), "sanshoku-doukou", 2);
        found.add(triplets.len() == 4, "toitoi", 2);
        let concealed = count(&|set| set.is_concealed);
        let kans = count(&|set| set.tiles.len() == 4);
        found.add(concealed == 3, "sanankou", 2);
        found.add_yakuman(concealed == 4 && !on_pair, "suuankou", 1);
        found.add_yakuman(concealed == 4 && on_pair, "suuankou-tanki", 2);
        found.add(kans == 3, "sankantsu", 2);
        found.add_yakuman(kans == 4, "suukantsu", 1);
        let dragons = count(&|set| is_dragon(set.tiles[0]));
        let winds = count(&|set| is_honour(set.tiles[0])) - dragons;
        found.add(dragons == 2 && is_dragon(pair), "shousangen", 2);
        found.add_yakuman(dragons == 3, "daisangen", 1);
        found.add_yakuman(
            winds == 3 && is_honour(pair) && !is_dragon(pair),
            "shousuushii",
            1,
        );
        found.add_yakuman(winds == 4, "daisuushii", 2);
    }

    fn dora(&self) -> u32 {
        let it = self.situation;
        let norths = (0..it.norths).map(|_| "4z".parse().unwrap());
        let tiles = Vec::from_iter(self.tiles.iter().copied().chain(norths));
        let indicators = it.indicators.iter().chain(it.ura.iter());
        let named = indicators.map(|face| self.rules.players.dora_after(face.tile()));
        let dora: usize = named
            .map(|dora| tiles.iter().filter(|&&tile| tile == dora).count())
            .sum();
        let faces = self
            .hand
            .faces()
            .chain(self.hand.melds().flat_map(|meld| meld.faces()));
        (dora + faces.filter(|face| face.is_red()).count()) as u32 + u32::from(it.norths)
    }

    fn value(&self, found: Found, fu: u32) -> Value {
        let rules = self.rules;
        let counted = if found.yakuman.is_empty() {
            &found.yaku
        } else {
            &found.yakuman
        };
        let mut yaku = Vec::from_iter(counted.iter().map(|&(name, _)| name));
        yaku.sort_unstable();
        if !found.yakuman.is_empty() || yaku.is_empty() {
            let each = counted
                .iter()
                .map(|&(_, times)| if rules.double_yakuman { times } else { 1 });
            let yakuman = if rules.yakuman_add_up {
                each.sum()
            } else {
                each.max().unwrap_or(0)
            };
            return Value {
                points: self.points(8000 * yakuman),
                yakuman,
                han: 0,
                fu: 0,
                yaku,
            };
        }
        let han = counted.iter().map(|&(_, han)| han).sum::<u32>() + self.dora();
        let basic = match (han, fu) {
            (13.., _) if rules.counted_yakuman => 8000,
            (11.., _) => 6000,
            (8.., _) => 4000,
            (6.., _) => 3000,
            (5, _) | (4, 40..) | (3, 70..) => 2000,
            (4, 30) | (3, 60) if rules.kiriage_mangan => 2000,
            _ => fu * 2u32.pow(han + 2),
        };
        Value {
            points: self.points(basic),
            yakuman: 0,
            han,
            fu,
            yaku,
        }
    }

    fn points(&self, basic: u32) -> u32 {
        let shares: &[u32] = match (self.situation.tsumo, self.situation.is_dealer()) {
            (false, false) => &[4],
            (false, true) => &[6],
            (true, false) => &[2, 1, 1],
            (true, true) => &[2, 2, 2],
        };
        let payers = if self.rules.players == Players::Three {
            2
        } else {
            3
        };
        shares
            .iter()
            .take(payers)
            .map(|share| (share * basic).next_multiple_of(100))
            .sum()
    }
}
