//! The roles of the columns under a header.

use super::body::Body;
use crate::play::lists::guess::table::Row;
use crate::play::lists::layout::Role;
use crate::play::lists::names::Name;

impl Body<'_> {
    /// The roles that a header names. What it leaves out is told from the other columns.
    pub fn named(&self, header: &Row) -> Option<Vec<Role>> {
        let name = |at: usize| Name::of(header.get(at));
        let key = |at: usize| {
            header
                .get(at)
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
                .to_lowercase()
        };
        let original = |at: usize| (0..at).find(|&it| key(it) == key(at) && !key(at).is_empty());
        let find = |role| (0..header.cells.len()).find(|&at| name(at).role == Some(role));
        let [text, mut category, hint] = [Role::Text, Role::Category, Role::Hint].map(find);
        let mut others = Vec::from_iter(self.columns.iter().map(|it| it.at));
        others.retain(|&at| ![text, category, hint].contains(&Some(at)) && original(at).is_none());
        // Beside two known names, an unknown one is more likely the teacher's own notes.
        let languages = others
            .iter()
            .filter(|&&at| name(at).language.is_some())
            .count();
        let is_complete = text.is_some() && (category.is_some() || hint.is_some());
        let is_unknown = |at: usize| name(at).language.is_none();
        if !is_complete && category.is_none() && others.len() > usize::from(text.is_none()) {
            let fits = self
                .columns
                .iter()
                .filter(|it| others.contains(&it.at) && is_unknown(it.at))
                .map(|it| (it.at, self.category_fit(it)));
            category = fits
                .filter(|it| it.1 > 0.8)
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .map(|it| it.0);
        }
        let has_enough = is_complete || languages + usize::from(text.or(hint).is_some()) > 1;
        others.retain(|&at| Some(at) != category && !(has_enough && is_unknown(at)));
        let mut others = others.into_iter();
        let mut roles = self.roles(
            text.or_else(|| others.next())?,
            hint.or_else(|| others.next()).as_slice(),
            category,
        );
        roles.resize(roles.len().max(header.cells.len()), Role::Skip);
        for at in 0..roles.len() {
            roles[at] = original(at).map_or(roles[at], |it| roles[it]);
        }
        Some(roles)
    }
}
