//! What a learner does on a device. The archive's tests share this file.
#![allow(dead_code)]

use game::settings::ListId;
use school::homework::{Try, code};
use school::learning::{Deck, LearningPlan, Progress};
use serde_json::{Value, json};

use crate::device::Device;

pub fn serve(solo: &mut game::Solo, page: Value, request: Value) -> game::Result<Value> {
    let envelope = json!({"page": page, "request": request});
    Ok(match serde_json::from_value(envelope.clone()) {
        Ok(teachers) => json!(school::markbook::api::serve(solo, teachers)?),
        Err(_) => json!(school::api::serve(solo, serde_json::from_value(envelope)?)?),
    })
}

impl Device {
    /// Keeps a list, and returns the plan to learn all of it.
    pub fn plan(&self, name: &str, language: &str, entries: &str) -> LearningPlan {
        plan_for(self.keep(name, language, entries))
    }

    pub fn learn(&self, plan: &LearningPlan) -> Value {
        self.ask(json!({"ask": "learn", "plan": plan}))
    }

    pub fn command(&self, round: &Value, command: Value) -> Value {
        let mut request = about("answer", round);
        request["expected"] = round["state"].clone();
        request["command"] = command;
        self.ask(request)
    }

    pub fn answer(&self, round: &Value, typed: &str) -> Value {
        self.command(round, json!({"answer": typed}))
    }

    /// Answers rightly, in a list whose words are their meanings with a `w` in front.
    pub fn know(&self, round: &Value) -> Value {
        self.answer(round, &format!("w{}", prompt(round)))
    }

    pub fn next_word(&self, round: &Value) -> Value {
        self.ask(about("next-word", round))
    }

    /// Plays a sitting from an open round to its end, and returns its last screen.
    pub fn finish(&self, first: &Value, mut play: impl FnMut(&Value) -> Value) -> Value {
        let mut round = play(first);
        while round["summary"].is_null() {
            assert_eq!(round["is_round_over"], true, "{round:#}");
            round = play(&self.next_word(&round));
        }
        round
    }

    pub fn sit(&self, plan: &LearningPlan, play: impl FnMut(&Value) -> Value) -> Value {
        self.finish(&self.learn(plan), play)
    }

    pub fn know_all(&self, plan: &LearningPlan) -> Value {
        self.sit(plan, |round| self.know(round))
    }

    pub fn progress(&self, plan: &LearningPlan) -> Progress {
        self.run(|solo| Progress::new(solo, &Deck::load(solo, plan)?))
    }

    /// Sets a plan's words as homework, with more fields for its record, and returns its id.
    pub fn set(&self, plan: &LearningPlan, more: Value) -> Value {
        let deck = self.run(|solo| Deck::load(solo, plan));
        let words: Vec<_> = deck.cards.iter().map(|card| &card.subject.word).collect();
        let mut draft =
            json!({"list": plan.list, "name": "Homework", "is_test": plan.test, "words": words});
        draft
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().cloned().unwrap_or_default());
        self.ask(json!({"ask": "set-homework", "draft": draft}))
    }

    /// The text of a homework's link.
    pub fn link(&self, homework: &Value) -> String {
        let made = self.ask(json!({"ask": "link-to-homework", "homework": homework}));
        made["link"].as_str().unwrap().replace("#/open/", "")
    }

    pub fn link_to(&self, plan: &LearningPlan) -> String {
        self.link(&self.set(plan, Value::Null))
    }

    pub fn follow(&self, link: &str) -> Value {
        self.ask(json!({"ask": "follow-link", "link": link}))
    }

    /// What all the codes on a list's page say.
    pub fn tries(&self, list: &ListId) -> Vec<Try> {
        let homework = self.ask(json!({"ask": "study", "list": list}))["homework"].to_string();
        let found = code::find(&homework).into_iter();
        found.map(|(_, reading)| reading.unwrap().1).collect()
    }
}

pub fn plan_for(list: ListId) -> LearningPlan {
    LearningPlan {
        list,
        ..LearningPlan::default()
    }
}

pub fn as_test(plan: &LearningPlan) -> LearningPlan {
    LearningPlan {
        test: true,
        ..plan.clone()
    }
}

/// A request about the sitting that a screen shows.
pub fn about(ask: &str, round: &Value) -> Value {
    json!({"ask": ask, "list": round["plan"]["list"], "sitting": round["id"]})
}

pub fn prompt(round: &Value) -> &str {
    round["prompt"].as_str().unwrap()
}

/// Entries such as `wab=ab=U1`, ten to a unit.
pub fn many(count: u16) -> String {
    let mut entries = Vec::new();
    for at in 0..count {
        let name = format!(
            "{}{}",
            char::from(b'a' + (at / 26) as u8),
            char::from(b'a' + (at % 26) as u8)
        );
        entries.push(format!("w{name}={name}=U{}", at / 10 + 1));
    }
    entries.join("|")
}
