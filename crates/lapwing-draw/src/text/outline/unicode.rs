use unicode_bidi::ParagraphBidiInfo;

use crate::text::rules::Rules;

/// Unicode's line-breaking and bidirectional algorithms.
pub(super) struct Unicode;

impl Rules for Unicode {
    fn breaks(&self, paragraph: &str, breaks: &mut Vec<usize>) {
        // A soft hyphen is never drawn, so a break there would cut a word with no sign of it.
        let all = unicode_linebreak::linebreaks(paragraph).map(|(index, _)| index);
        breaks.extend(all.filter(|&index| !paragraph[..index].ends_with('\u{ad}')));
    }

    fn levels(&self, paragraph: &str, levels: &mut Vec<u8>) {
        // Hebrew is the first script that runs from right to left.
        if paragraph.contains(|letter| letter >= '\u{590}') {
            levels.extend(ParagraphBidiInfo::new(paragraph, None).levels.iter().map(|level| level.number()));
        }
    }
}
