//! What a learner does on a device. The archive's tests share this file.
#![allow(dead_code)]

use game::settings::ListId;
use school::learning::{Deck, LearningPlan, Progress};
use serde_json::{Value, json};

use crate::device::Device;

pub fn serve(solo: &mut game::Solo, page: Value, request: Value) -> game::Result<Value> {
    let envelope = serde_json::from_value(json!({"page": page, "request": request}))?;
    Ok(serde_json::to_value(school::api::serve(solo, envelope)?)?)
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

    /// The text of the link that sets a plan as homework.
    pub fn link_to(&self, plan: &LearningPlan) -> String {
        let made = self.ask(json!({"ask": "link-to-list", "activity": {"learn": plan}}));
        made["link"].as_str().unwrap().replace("#/open/", "")
    }

    pub fn follow(&self, link: &str) -> Value {
        self.ask(json!({"ask": "follow-link", "link": link}))
    }

    pub fn tries(&self, list: &ListId) -> Vec<Value> {
        let tries = self.ask(json!({"ask": "tries", "list": list}));
        serde_json::from_value(tries).unwrap()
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
