//! Accented Latin letters, as a plain letter and a mark.

/// Where an accent goes on its letter.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Above,
    Below,
    BelowRight,
}

/// A combining mark, its side, its rows of pixels, and pairs of a letter and its accented form.
pub(super) const ACCENTS: [(char, Side, &[&str], &str); 14] = [
    ('\u{300}', Side::Above, &["#.", ".#"], "AÀEÈIÌOÒUÙaàeèiìoòuù"),
    ('\u{301}', Side::Above, &[".#", "#."], "AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzź"),
    ('\u{302}', Side::Above, &[".#.", "#.#"], "AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷ"),
    ('\u{303}', Side::Above, &[".#.#", "#.#."], "AÃNÑOÕaãnñoõIĨiĩUŨuũ"),
    ('\u{304}', Side::Above, &["...", "###"], "AĀaāEĒeēIĪiīOŌoōUŪuū"),
    ('\u{306}', Side::Above, &["#..#", ".##."], "AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭ"),
    ('\u{307}', Side::Above, &[".", "#"], "CĊcċEĖeėGĠgġIİZŻzż"),
    ('\u{308}', Side::Above, &["...", "#.#"], "AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸ"),
    ('\u{30a}', Side::Above, &[".#.", "#.#", ".#."], "AÅaåUŮuů"),
    ('\u{30b}', Side::Above, &[".#..#", "#..#."], "OŐoőUŰuű"),
    ('\u{30c}', Side::Above, &["#.#", ".#."], "CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž"),
    ('\u{326}', Side::Below, &[".#", "#."], "SȘsșTȚtț"),
    ('\u{327}', Side::Below, &[".#", "##"], "CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ"),
    ('\u{328}', Side::BelowRight, &["#.", "##"], "AĄaąEĘeęIĮiįUŲuų"),
];

pub(super) fn pairs(letters: &str) -> impl Iterator<Item = (char, char)> {
    letters.chars().step_by(2).zip(letters.chars().skip(1).step_by(2))
}

/// The one character that stands for `letter` followed by the combining `mark`.
pub(in crate::text) fn compose(letter: char, mark: char) -> Option<char> {
    let (.., letters) = ACCENTS.iter().find(|accent| accent.0 == mark)?;
    pairs(letters).find(|pair| pair.0 == letter).map(|pair| pair.1)
}
