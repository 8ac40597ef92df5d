//! Looking changes nothing.

use dice::Dice;
use game::settings::Mode;
use serde_json::json;

use crate::device::Device;
use crate::learner::{about, as_test, many};

#[test]
fn no_request_that_only_reads_writes_anything_at_any_clock() {
    let teacher = Device::new("teacher");
    let plan = teacher.plan("many", "en", &many(12));
    let link = teacher.link_to(&plan);

    let pupil = Device::new("pupil");
    let finished = pupil.finish(&pupil.follow(&link), |round| pupil.know(round));
    let between_rounds = pupil.know(&pupil.learn(&as_test(&plan)));
    let lost = pupil.lose_daily().session.id;
    pupil.day.set(1);
    let open = pupil.guess(&pupil.begin_daily(), "e").session.id;
    let list = &plan.list;
    let settings = json!({"mode": Mode::Classic, "list": list});
    let requests = [
        json!({"ask": "catalogue"}),
        json!({"ask": "home", "language": "en"}),
        json!({"ask": "scores"}),
        json!({"ask": "calendar", "language": "en"}),
        json!({"ask": "options", "settings": settings}),
        json!({"ask": "show", "game": open}),
        json!({"ask": "show", "game": lost}),
        json!({"ask": "review", "game": lost}),
        json!({"ask": "players"}),
        json!({"ask": "lists"}),
        json!({"ask": "list-to-edit", "list": list}),
        json!({"ask": "link-to-word", "word": "cat", "hint": "", "language": "en"}),
        json!({"ask": "read-link", "link": link}),
        json!({"ask": "waiting"}),
        json!({"ask": "study", "list": list}),
        about("sitting", &finished),
        about("sitting", &between_rounds),
        json!({"ask": "classes"}),
        json!({"ask": "words-to-set", "list": list}),
        json!({"ask": "mark-book", "class": ""}),
        json!({"ask": "teams", "teams": {"begin": {"settings": settings, "rounds": 2}}}),
    ];

    let mut dice = Dice::from_phrase("clocks");
    let newcomer = Device::new("newcomer");
    for reach in [3, 30, 3_000, 300_000].repeat(6) {
        let day = dice.below(2 * reach) as i32 - reach as i32;
        pupil.day.set(day);
        newcomer.day.set(day);
        for request in &requests {
            assert!(!pupil.would_write(request), "{request} on day {day}");
            assert!(!newcomer.would_write(request), "{request} on day {day}");
            // A request that was refused would prove nothing.
            pupil.ask(request.clone());
        }
    }
}
