//! What a learner chooses to learn of a list, and how.

use game::settings::ListId;
use game::{Result, Solo};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::homework::Homework;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct LearningPlan {
    pub list: ListId,
    /// None at all stands for the whole list.
    pub categories: Vec<String>,
    /// The id of a homework that the player has been sent. Only its words are taken.
    pub homework: Option<String>,
    /// Ask for the meanings, by their words.
    pub turned: bool,
    pub scope: Scope,
    /// Ask each word once, and give a mark.
    pub test: bool,
    /// The day before which every word comes up again.
    #[ts(type = "string | null")]
    pub test_date: Option<Date>,
}

/// The words that a sitting takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    /// Those that are due, and then new ones.
    #[default]
    Due,
    Everything,
    Mistakes,
}

impl LearningPlan {
    /// The plan that does a homework.
    pub fn of(homework: &Homework) -> Self {
        Self {
            list: homework.list.clone(),
            homework: Some(homework.id.clone()),
            test: homework.is_test,
            turned: homework.is_turned,
            ..Self::default()
        }
    }

    /// Makes this the plan of a homework [of units](Homework::is_of_units), and returns that.
    pub fn make_homework(&mut self, list_name: &str) -> Homework {
        let id = dice::id_of(&format!(
            "{:?} {} {}",
            self.categories, self.test, self.turned
        ));
        self.homework = Some(id.clone());
        Homework {
            id,
            name: Homework::name_for(list_name, self.categories.iter().map(String::as_str)),
            list: self.list.clone(),
            is_test: self.test,
            is_turned: self.turned,
            ..Homework::default()
        }
    }

    /// The words, the direction and the test date that the player last chose for a list.
    pub fn load(solo: &Solo, list: &ListId) -> Result<Self> {
        Ok(Self {
            list: list.clone(),
            ..solo.tx.get_or_default(&key(solo, list))?
        })
    }

    /// Keeps the words, the direction and the test date for the next time.
    pub fn save(&self, solo: &mut Solo) -> Result<()> {
        let lasting = Self {
            scope: Scope::Due,
            test: false,
            ..self.clone()
        };
        solo.tx.put(&key(solo, &self.list), &lasting)
    }

    /// Whether a sitting with the other plan would do for this one.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        let other = Self {
            test_date: self.test_date,
            ..other.clone()
        };
        *self == other
    }
}

fn key(solo: &Solo, list: &ListId) -> String {
    solo.own_list_key(list, "plan")
}
