//! Why the advice prefers its move to the one that was played.

use paixing::{Explain, Lang, explain, tr};

use super::{Choice, Move, Risk, Verdict};

/// More would bury the main one.
const MOST_REASONS: usize = 3;

/// One way in which the move played falls short. Of two figures, the first is that move's.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Reason {
    /// It lets a win go.
    MissedWin,
    /// It takes a win that is worth less than playing on.
    CheapWin,
    /// Its discard is riskier than the best move's, if that has one.
    Danger(Risk, Option<Risk>),
    /// It gives up a hand that is worth the risk, with these chances of winning.
    Timid(f32, f32),
    /// It leaves a hand with no yaku.
    NoYaku,
    /// It leaves the hand furiten.
    Furiten,
    /// It stays silent where riichi is worth more.
    NoRiichi,
    /// It declares riichi where silence is worth more.
    Riichi,
    /// It leaves the hand further from ready, at these shanten.
    Shanten(i8, i8),
    /// It leaves fewer copies that advance the hand, or that win if the flag is set.
    Narrow(u8, u8, bool),
    /// Its wins are worth less, on average.
    Cheap(f32, f32),
    /// It wins less often.
    Slow(f32, f32),
    /// It is ready less often.
    Unready(f32, f32),
    /// The part of the values that is fitted to strong players' choices favours the best move.
    Practice,
    /// Nothing stands out but the expected points.
    Value(f32, f32),
}

impl Verdict {
    /// The main reasons for its loss, the weightiest first. There are none if it lost nothing.
    pub fn reasons(&self) -> Vec<Reason> {
        let (played, best, loss) = (self.played(), self.best(), self.loss() as f32);
        match (played.choice, best.choice) {
            _ if self.agrees() => return Vec::new(),
            (_, Move::Ron | Move::Tsumo) => return vec![Reason::MissedWin],
            (Move::Ron | Move::Tsumo, _) => return vec![Reason::CheapWin],
            _ => {}
        }
        let mut reasons = Vec::new();
        let mut add = |holds: bool, reason| reasons.extend(holds.then_some(reason));
        let risked = |risk: Option<Risk>| risk.map_or(0.0, |risk| risk.loss);
        let extra_risk = risked(played.risk) - risked(best.risk);
        let riskier = played
            .risk
            .filter(|_| self.kind != Choice::Declare && extra_risk > 0.0);
        let danger = riskier.map(|risk| Reason::Danger(risk, best.risk));
        if let Some(danger) = danger {
            add(extra_risk > loss / 3.0, danger);
        }
        let (declares, should_declare) = (played.choice.is_riichi(), best.choice.is_riichi());
        let is_ready = played
            .outlook
            .as_ref()
            .is_none_or(|outlook| outlook.shanten == 0);
        add(should_declare && !declares && is_ready, Reason::NoRiichi);
        add(declares && !should_declare, Reason::Riichi);
        // Where danger explains all of the loss, the hand's own figures are beside the point.
        if let (Some(mine), Some(ours), true) = (&played.outlook, &best.outlook, extra_risk < loss)
        {
            let is_slower = mine.win + 0.002 < ours.win;
            add(
                mine.folds && !ours.folds && is_slower,
                Reason::Timid(mine.win, ours.win),
            );
            add(mine.no_yaku && !ours.no_yaku, Reason::NoYaku);
            add(mine.furiten && !ours.furiten, Reason::Furiten);
            add(
                mine.shanten > ours.shanten,
                Reason::Shanten(mine.shanten, ours.shanten),
            );
            let is_narrower = mine.shanten == ours.shanten
                && 1.05 * f32::from(mine.width) < f32::from(ours.width);
            add(
                is_narrower,
                Reason::Narrow(mine.width, ours.width, mine.shanten == 0),
            );
            let is_cheaper = mine.win > 0.0 && 1.03 * mine.points < ours.points;
            add(is_cheaper, Reason::Cheap(mine.points, ours.points));
            add(is_slower && !mine.folds, Reason::Slow(mine.win, ours.win));
            add(
                !is_slower && mine.ready + 0.01 < ours.ready,
                Reason::Unready(mine.ready, ours.ready),
            );
            add(
                ours.correction - mine.correction > loss / 2.0,
                Reason::Practice,
            );
        }
        if reasons.is_empty() {
            let danger = danger.filter(|_| extra_risk > loss / 10.0);
            reasons.push(danger.unwrap_or(Reason::Value(played.value, best.value)));
        }
        reasons.truncate(MOST_REASONS);
        reasons
    }

    /// Those reasons as one sentence, without its stop.
    pub fn why(&self, lang: Lang) -> String {
        let reasons = self
            .reasons()
            .into_iter()
            .map(|reason| reason.explain(lang));
        Vec::from_iter(reasons).join(lang.pick("; ", "；"))
    }
}

/// A chance as people read it.
pub fn percent(chance: f32) -> String {
    format!("{:.1}%", 100.0 * chance)
}

explain! {
    Reason in lang;

    Self::MissedWin => "missed-win", "it lets a win go", "放过了和牌";
    Self::CheapWin => "cheap-win", "playing on is worth more than this win", "继续打下去比现在和牌更值";
    Self::Danger(Risk { tile, chance, safety, side, .. }, other) => "danger",
        "{tile} deals in {chance} of the time ({side}: {safety}){other}",
        "{tile} 的放铳率为 {chance}（{side}：{safety}）{other}",
        chance = percent(*chance),
        safety = safety.name(lang),
        side = side.name(lang),
        other = other.map_or_else(String::new, |Risk { tile, chance, .. }| {
            tr!(lang, ", and {tile} {}", "，{tile} 为 {}", percent(chance))
        });
    Self::Timid(mine, ours) => "timid",
        "it folds a hand that is worth pushing, and wins {mine} of the time against {ours}",
        "这手牌值得进攻却弃和了，和牌率 {mine}，本可有 {ours}",
        mine = percent(*mine),
        ours = percent(*ours);
    Self::NoYaku => "no-yaku", "it leaves no yaku", "这样打没有役";
    Self::Furiten => "furiten", "it leaves the hand furiten", "这样打会振听";
    Self::NoRiichi => "missed-riichi", "riichi is worth more than silence", "立直比默听更值";
    Self::Riichi => "bad-riichi", "riichi costs more than it gains here", "此时立直得不偿失";
    Self::Shanten(mine, 0) => "shanten",
        "it leaves {mine}-shanten, where the hand could be ready",
        "这样是 {mine} 向听，本可听牌";
    Self::Shanten(mine, ours) => "shanten",
        "it leaves {mine}-shanten against {ours}-shanten",
        "这样是 {mine} 向听，本可 {ours} 向听";
    Self::Narrow(mine, ours, true) => "acceptance",
        "it waits on {mine} tiles against {ours}",
        "只听 {mine} 张，本可听 {ours} 张";
    Self::Narrow(mine, ours, false) => "acceptance",
        "it accepts {mine} tiles against {ours}",
        "进张 {mine} 张，本可有 {ours} 张";
    Self::Cheap(mine, ours) => "points",
        "its wins average {mine:.0} points against {ours:.0}",
        "平均打点 {mine:.0}，本可有 {ours:.0}";
    Self::Slow(mine, ours) => "win",
        "it wins {mine} of the time against {ours}",
        "和牌率 {mine}，本可有 {ours}",
        mine = percent(*mine),
        ours = percent(*ours);
    Self::Unready(mine, ours) => "ready",
        "it gets ready {mine} of the time against {ours}",
        "听牌率 {mine}，本可有 {ours}",
        mine = percent(*mine),
        ours = percent(*ours);
    Self::Practice => "practice",
        "strong players mostly choose otherwise in such hands",
        "类似的牌形下，高手多半不这样选";
    Self::Value(mine, ours) => "value",
        "it is worth {mine:.0} points against {ours:.0}",
        "期望得点 {mine:.0}，本可有 {ours:.0}";
}
