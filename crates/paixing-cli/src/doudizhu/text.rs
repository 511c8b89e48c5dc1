//! Plays and rules as people read them.

use paixing::{
    Lang,
    doudizhu::{Play, Rules, Turn},
    tr,
};

use crate::screen::{SPECIAL, STRONG, faint, paint};

/// A play as people lay it down: the body, then the kickers.
pub fn play_text(play: Play) -> String {
    let body = paint(
        if play.kind().is_bomb_or_rocket() {
            SPECIAL
        } else {
            STRONG
        },
        play.body(),
    );
    if play.kind().has_kickers() {
        format!("{body} {}", play.kickers())
    } else {
        body
    }
}

/// A turn's play, or the word for a pass.
pub fn turn_text(turn: Turn, lang: Lang) -> String {
    turn.play()
        .map_or_else(|| lang.pick("pass", "不出").into(), play_text)
}

/// The aside that names the rules behind an answer.
pub fn rules_text(rules: Rules, lang: Lang) -> String {
    faint(tr!(lang, "({rules} rules)", "（{rules} 规则）"))
}
