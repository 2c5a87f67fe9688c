//! Where lines may break, and which way text runs.

/// How a paragraph is divided. Both methods append to an empty list.
pub(super) trait Rules: Sync {
    /// The bytes, in order, at which a new line may start.
    fn breaks(&self, paragraph: &str, breaks: &mut Vec<usize>);

    /// The bidirectional level of each byte, or nothing if all runs from left to right.
    fn levels(&self, _paragraph: &str, _levels: &mut Vec<u8>) {}
}

/// Rules that need no tables: left to right, breaking after spaces and dashes and between
/// ideographs.
pub(super) struct Simple;

impl Rules for Simple {
    fn breaks(&self, paragraph: &str, breaks: &mut Vec<usize>) {
        let is_ideograph = |letter| matches!(letter, '\u{3041}'..='\u{9fff}');
        let mut before = ['\0'; 2];
        for (index, letter) in paragraph.char_indices() {
            let allowed = match before {
                [_, last] if is_space(last) || last == '\u{200b}' => true,
                [word, '-' | '‐' | '–' | '—'] => word.is_alphanumeric(),
                _ => is_ideograph(letter),
            };
            if allowed && !is_space(letter) && !is_mark(letter) {
                breaks.push(index);
            }
            before = [before[1], letter];
        }
    }
}

/// Whether it is a space that may hang past the end of a wrapped line.
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() && !matches!(letter, '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// Whether it belongs to the character before it, and so comes from the same face.
pub(super) fn is_mark(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}') || is_modifier(letter)
}

/// Whether it is a joiner or a variation selector: a mark with no picture of its own.
pub(super) fn is_modifier(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Whether it shows nothing when it stands alone.
pub(super) fn is_invisible(letter: char) -> bool {
    let steers =
        matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    letter.is_control()
        || steers
        || is_modifier(letter)
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{feff}')
}
