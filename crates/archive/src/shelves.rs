//! A server keeps one shelf for its teacher. What she kept in a browser before she opened her link
//! there is copied to it.

use std::collections::BTreeSet;

use game::{Result, Solo};

/// Copies the device's own lists and classes to the shelf that it is using, with their homework and
/// results. Each is copied once, so one that she then deletes does not come back.
pub fn adopt_own_shelf(solo: &mut Solo) -> Result<()> {
    let shelf = solo.shelf;
    let adopted_key = format!("device/{}/adopted", solo.device);
    let mut adopted: BTreeSet<String> = solo.tx.get_or_default(&adopted_key)?;
    let before = adopted.clone();

    solo.shelf = solo.device;
    let mut lists = Vec::new();
    for label in solo.kept_lists()? {
        lists.extend(solo.kept_list(&label.id)?.map(|list| (label, list)));
    }
    solo.shelf = shelf;
    for (label, list) in lists {
        if !before.contains(&label.id.0) && solo.kept_list(&label.id)?.is_none() {
            solo.put_list(&label.id, list, label.source)?;
        }
    }

    for kind in ["list", "class", "match"] {
        let own = format!("device/{}/{kind}/", solo.device);
        for (key, text) in solo.tx.texts(&own)? {
            let rest = &key[own.len()..];
            let id = rest.split('/').next().unwrap_or_default();
            let copy = format!("device/{shelf}/{kind}/{rest}");
            if !before.contains(id) && solo.tx.text(&copy)?.is_none() {
                solo.tx.set_text(&copy, Some(text))?;
            }
            adopted.insert(id.to_owned());
        }
    }
    if adopted != before {
        solo.tx.put(&adopted_key, &adopted)?;
    }
    Ok(())
}
