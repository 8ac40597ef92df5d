//! An old deal also held what made it a question of vocabulary.

use std::sync::Arc;

use game::deal::Deal;
use game::storage::Texts;
use game::{Fault, Result};
use lists::Term;
use school::answers::{AnswerKey, Question};
use school::learning::{Rung, Subject};
use serde::Deserialize;
use serde_json::{Value, json};

pub struct OldDeal {
    pub deal: Arc<Deal>,
    pub question: Option<Question>,
    /// In a sitting, from release 1.1 on.
    pub asked: Option<(Subject, Rung)>,
}

#[derive(Deserialize)]
struct OldQuestion {
    meaning: Option<String>,
    synonyms: Vec<String>,
    lesson: Option<(Subject, Rung)>,
    #[serde(default)]
    minds_case: bool,
}

impl OldDeal {
    pub fn load(old: &Texts, digest: &str) -> Result<Self> {
        let text = old
            .get(&format!("deal/{digest}"))
            .ok_or(Fault::DamagedDeal)?;
        let mut stored: Value = serde_json::from_str(text)?;
        let terms = stored.get_mut("terms").and_then(Value::as_object_mut);
        let terms = terms.ok_or(Fault::DamagedDeal)?;

        let question = terms.remove("question").unwrap_or_default();
        let question: Option<OldQuestion> = serde_json::from_value(question)?;
        let hints = match &question {
            None => "clue",
            Some(OldQuestion { lesson: None, .. }) => "named-letter",
            Some(_) => "placed-letter",
        };
        // The clues used to be called hints.
        let clues = terms.insert("hints".to_owned(), hints.into());
        terms.insert("clues".to_owned(), clues.unwrap_or_default());
        terms.entry("variants").or_insert(json!([]));
        if terms.get("mode") == Some(&json!("learn")) {
            terms.insert("mode".to_owned(), "classic".into());
        }

        let deal: Arc<Deal> = serde_json::from_value(stored)?;
        Ok(Self {
            asked: question.as_ref().and_then(|old| old.lesson.clone()),
            question: question.map(|old| Question {
                meaning: old.meaning,
                synonyms: old.synonyms,
                key: AnswerKey {
                    term: Term {
                        text: deal.terms.secret().unwrap_or_default().to_owned(),
                        forms: deal.terms.variants.clone(),
                        ..Term::default()
                    },
                    language: deal.alphabet().code().to_owned(),
                    minds_case: old.minds_case,
                    is_capital_a_habit: false,
                },
            }),
            deal,
        })
    }
}
