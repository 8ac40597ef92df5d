//! Kept lists, and the ids of their entries.

use std::collections::HashSet;

use dice::Dice;
use game::settings::ListId;
use game::shelf::{EntryId, EntryIds};
use lists::WordList;
use serde_json::json;

use crate::device::{Device, code, packed};

fn id_of(device: &Device, list: &ListId, word: &str) -> EntryId {
    device.run(|solo| solo.list(list)).1.of(word)
}

#[test]
fn an_entry_keeps_its_id_through_corrections() {
    let device = Device::new("ids");
    let list = device.keep("es", "es", "pero=dog=A|pero=dog=B|gato=cat");
    let dog = id_of(&device, &list, "pero");
    device.edit(&list, "es", "es", "perro=dog=A|perro=dog=B|gato=cat");
    device.edit(&list, "Unit 1", "es", "el perro=dog|pero=but|gato=cat");
    assert_eq!(id_of(&device, &list, "el perro"), dog);
    assert_ne!(id_of(&device, &list, "pero"), dog);
}

#[test]
fn ids_stay_unique_through_any_edits() {
    let mut dice = Dice::from_phrase("edits");
    let mut random_list = || {
        let mut entries = Vec::new();
        for _ in 0..=dice.below(5) {
            let word = dice.pick(&["ab", "cd", "ef", "gh", "ij", "kl"]).unwrap();
            let meaning = dice.pick(&["one", "two", "three", "four"]).unwrap();
            let category = dice.pick(&["A", "B"]).unwrap();
            entries.push(format!("{word}={meaning}={category}"));
        }
        WordList::unpack(&packed("list", "en", &entries.join("|"))).unwrap()
    };
    let mut list = random_list();
    let mut ids = EntryIds::default();
    for edit in 0..3000 {
        let edited = random_list();
        let old_words: HashSet<&str> = list.texts().collect();
        let new_ids = ids.after_edit(&list, &edited);

        let words: HashSet<&str> = edited.texts().collect();
        let different: HashSet<EntryId> = words.iter().map(|word| new_ids.of(word)).collect();
        assert_eq!(different.len(), words.len(), "edit {edit}");
        for word in words.intersection(&old_words) {
            assert_eq!(new_ids.of(word), ids.of(word), "edit {edit}");
        }
        ids = new_ids;
        list = edited;
    }
}

#[test]
fn values_on_a_list_go_with_it_and_with_nothing_else() {
    let device = Device::new("values");
    device.choose("Ann");
    let list = device.keep("pets", "en", "cat");
    device.run(|solo| {
        solo.tx.put(&solo.player.id.key("own"), &1)?;
        solo.tx.put(&solo.own_list_key(&list, "note/own"), &2)?;
        solo.tx.put(&solo.list_key(&list, "note/shared"), &3)
    });
    let seen = || {
        device.run(|solo| {
            let keys = [
                solo.player.id.key("own"),
                solo.own_list_key(&list, "note/own"),
                solo.list_key(&list, "note/shared"),
            ];
            Ok(keys.map(|key| solo.tx.get::<u8>(&key).unwrap()))
        })
    };
    device.ask(json!({"ask": "remove-list", "list": format!("{list}/note")}));
    assert_eq!(seen(), [Some(1), Some(2), Some(3)]);
    device.choose("Bo");
    assert_eq!(seen(), [None, None, Some(3)]);
    device.ask(json!({"ask": "remove-list", "list": list}));
    device.choose("Ann");
    assert_eq!(seen(), [Some(1), None, None]);
}

#[test]
fn a_full_shelf_takes_an_edit_and_no_new_list() {
    let device = Device::new("full");
    let lists: Vec<_> = (0..100).map(|_| device.keep("pets", "en", "cat")).collect();
    device.edit(&lists[0], "pets", "en", "dog");
    let another = json!({"ask": "add-list", "words": packed("more", "en", "cow")});
    assert_eq!(code(device.try_ask(another)), "too-many-lists");
}
