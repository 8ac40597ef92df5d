//! The picture that grows with the misses, in ASCII.

use game::session::View;
use game::settings::Picture;

const PARTS: usize = 12;

/// Each row of a picture, beside the part (a to l) with which each of its characters appears.
type Art = [(&'static str, &'static str); 7];

const GALLOWS: Art = [
    (r"  +-----+  ", "  bcccccc  "),
    (r"  |/    |  ", "  bd    e  "),
    (r"  |     O  ", "  b     f  "),
    (r"  |    /|\ ", "  b    hgi "),
    (r"  |     |  ", "  b     j  "),
    (r"  |    / \ ", "  b    k l "),
    (r"==+======= ", "aaaaaaaaaa "),
];

const ROCKET: Art = [
    (r"     /\    ", "     hh    "),
    (r"    /  \   ", "    g  g   "),
    (r"    |()|   ", "    eiif   "),
    (r"   /|  |\  ", "   jc  dk  "),
    (r"  /_|__|_\ ", "  jjbbbbkk "),
    (r"    /\/\   ", "    llll   "),
    (r"  ======== ", "  aaaaaaaa "),
];

/// Draws the parts that the misses have built. The rows above them are empty.
pub fn draw(picture: Picture, view: &View) -> Vec<String> {
    let art = match picture {
        Picture::Gallows => GALLOWS,
        Picture::Neutral => ROCKET,
    };
    let first_hidden = b'a' + view.parts_drawn(PARTS) as u8;
    let row = |(marks, parts): (&str, &str)| {
        let shown = |(mark, part)| if part < first_hidden { mark } else { ' ' };
        let row: String = marks.chars().zip(parts.bytes()).map(shown).collect();
        row.trim_end().to_owned()
    };
    art.map(row).into()
}
