//! The other readings that a person may have meant. They are offered, and never taken unasked.

use super::columns::is_word;
use super::separator::{alternate, is_spaced_comma, likeliest, sample_lines};
use crate::message::Description;
use crate::read::grid::{Cards, Part, Row, Separator};
use crate::read::layout::Layout;
use crate::read::names::Name;
use crate::read::options::ReadOptions;
use crate::read::roles::{Arrangement, Columns, LoneCell, Role};
use crate::text::{is_capitalised, printable, share};

/// Another way to read a file.
#[derive(Clone, Debug)]
pub struct Offer {
    pub description: Description,
    /// The user's options, with those that select it.
    pub options: ReadOptions,
}

struct Offers<'a> {
    found: Vec<Offer>,
    layout: &'a Layout,
    options: &'a ReadOptions,
}

/// Lists the readings for which the first rows give a reason, the likeliest first.
pub fn find(part: &Part, layout: &Layout, options: &ReadOptions) -> Vec<Offer> {
    let mut offers = Offers {
        found: Vec::new(),
        layout,
        options,
    };
    if options.columns.is_none() && part.columns.is_none() {
        let rows = part.sample(&layout.cut);
        let body = rows.get(layout.top_rows..).unwrap_or_default();
        offers.add_header(body);
        offers.add_lone_cells(body);
        if options.separator.is_none() && options.cards.is_none() {
            offers.add_separators(part);
        }
        offers.add_columns(body);
    }
    offers.found
}

impl Offers<'_> {
    fn add_header(&mut self, body: &[Row]) {
        let Some((first, below)) = body.split_first() else {
            return;
        };
        let is_named = |(_, cell)| Name::of(cell).is_known();
        let is_odd = |(at, cell): (usize, &str)| {
            is_capitalised(cell) && share(below, |row| is_capitalised(row.cell(at))) < 0.1
        };
        if self.layout.header.is_none()
            && first.width() > 1
            && (first.filled().any(is_named) || first.filled().all(is_odd))
        {
            let mut columns = self.layout.stated_columns();
            columns.header = Some(true);
            self.add(Description::FirstRowIsAHeader, columns);
        }
    }

    fn add_lone_cells(&mut self, body: &[Row]) {
        let layout = self.layout;
        let mut sections = layout.clone();
        sections.columns.lone = LoneCell::Section;
        let is_lone_word =
            |row: &Row| row.width() == 1 && !row.is_other() && !layout.is_topic(row, true);
        let is_section = |pair: &[Row]| {
            let follows_gap = pair[0].line + 1 < pair[1].line;
            follows_gap && is_lone_word(&pair[1]) && sections.is_topic(&pair[1], true)
        };
        if layout.habits.is_wide && body.iter().any(is_lone_word) {
            self.add_lone(Description::LoneCellsAreHeadings, LoneCell::Topic);
            self.add_lone(Description::LoneCellsAreHints, LoneCell::Continued);
        } else if body.windows(2).any(is_section) {
            self.add_lone(Description::LoneCellsAreSections, LoneCell::Section);
        }
    }

    fn add_separators(&mut self, part: &Part) {
        let Layout {
            cut,
            columns,
            habits,
            ..
        } = self.layout;
        let separator = &cut.separator;
        let (lines, _) = sample_lines(part);
        let share_with = |text| share(&lines, |line| line.contains(text));
        let is_tight = |line: &&&str| !separator.is_in(line) && line.contains('-');
        if *separator == Separator::Group {
            self.add_split(Separator::text(":"), None);
        } else if *separator == Separator::text(":") && share_with(",") > 0.7 {
            self.add_arrangement(Arrangement::Rows);
        } else if *separator == Separator::Dash && lines.iter().filter(is_tight).count() > 1 {
            self.add_split(Separator::text("-"), None);
        } else if is_spaced_comma(separator, &part.text) {
            self.add_arrangement(Arrangement::Lines);
            if columns.arrangement != Arrangement::Words {
                self.add_arrangement(Arrangement::Words);
            }
        } else if columns.roles() == [Role::Text, Role::Meaning] && share_with("\"\t\"") > 0.5 {
            // Hangman 2006 has a category and a phrase, each in quotes.
            self.add_roles(&[Role::Category, Role::Text]);
        } else if *separator == Separator::Brackets
            || ["-", "/", "\n"].map(Separator::text).contains(separator)
        {
            self.add_arrangement(Arrangement::Lines);
        } else if *separator == Separator::None && !habits.is_wide {
            if part.rows.is_empty() && alternate(&lines, 1.0) {
                self.add_split(Separator::text("\n"), Some(Cards::Lines(2)));
            }
            if let Some(rare) = likeliest(part, &lines, 0.15) {
                self.add_split(rare, None);
            }
            if lines.len() == 1 && lines[0].contains(' ') {
                self.add_arrangement(Arrangement::Words);
            } else if share(&lines, |line| Separator::AfterTerm.is_in(line)) > 0.8 {
                self.add_split(Separator::AfterTerm, None);
            }
        }
    }

    fn add_columns(&mut self, body: &[Row]) {
        let layout = self.layout;
        let Some(meanings) = layout.columns.first(Role::Meaning) else {
            if layout.habits.is_wide && layout.cut.separator != Separator::Group {
                self.add_roles(&[Role::Text, Role::Meaning]);
            }
            return;
        };
        let has_words = |at: usize| share(body, |row| is_word(row.cell(at))) > 0.5;
        let mut roles = layout.columns.roles().to_vec();
        roles[meanings] = Role::Skip;
        // Numbers before the words may only count them.
        if meanings == 0 && !has_words(0) {
            self.add_roles(&roles);
        }
        let width = body.first().map_or(0, |row| row.cells.len());
        let is_spare = |&at: &usize| layout.columns.role(at) == Role::Skip && has_words(at);
        if layout.header.is_none()
            && let Some(spare) = (0..width).find(is_spare)
        {
            roles.resize(roles.len().max(width), Role::Skip);
            roles[spare] = Role::Meaning;
            self.add_roles(&roles);
            self.add_arrangement(Arrangement::Rows);
            self.add_arrangement(Arrangement::Categories);
        }
    }

    fn add(&mut self, description: Description, columns: Columns) {
        let mut options = self.options.clone();
        options.columns = Some(columns);
        self.found.push(Offer {
            description,
            options,
        });
    }

    fn add_lone(&mut self, description: Description, lone: LoneCell) {
        let mut columns = self.layout.stated_columns();
        columns.lone = lone;
        self.add(description, columns);
    }

    fn add_arrangement(&mut self, arrangement: Arrangement) {
        let columns = Columns::from(arrangement);
        self.add(columns.describe(), columns);
    }

    fn add_roles(&mut self, roles: &[Role]) {
        let mut columns = self.layout.stated_columns();
        columns.arrangement = Arrangement::Roles(roles.into());
        self.add(columns.describe(), columns);
    }

    fn add_split(&mut self, separator: Separator, cards: Option<Cards>) {
        let description = Description::SplitAt {
            separator: printable(separator.to_string().trim()),
        };
        let options = ReadOptions {
            columns: Some(Arrangement::Roles(vec![Role::Text, Role::Meaning]).into()),
            separator: Some(separator),
            cards,
            ..self.options.clone()
        };
        self.found.push(Offer {
            description,
            options,
        });
    }
}
