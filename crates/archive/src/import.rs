//! Adding an exported file to a browser's progress. An import only adds, so importing a file twice,
//! or an old file, loses nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;

use game::daily::Day;
use game::games::{self, SavedGame};
use game::home::{Home, Players};
use game::players::{Player, PlayerId};
use game::scores::history::{self, GAME};
use game::scores::{Record, Totals};
use game::{Fault, Result, Solo, deal};
use messages::say;
use school::homework::HandIn;
use school::learning::{self, Memories, ROUND, RoundRecord, Sitting, Waiting};
use school::links::Origin;
use school::markbook::{self, Class};
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::export::{self, FileFault, PageSettings};

/// What an import has added. It prints as a message.
#[derive(Default)]
pub struct Imported {
    pub settings: PageSettings,
    games: usize,
    rounds: usize,
    lists: usize,
    /// Those that are new, or have a newer register.
    classes: usize,
    /// The new names of the lists whose names were taken.
    renamed: Vec<String>,
    has_changed: bool,
    /// The name of the player who exported the file, and who is playing now.
    playing_as: Option<String>,
}

/// From the id of each player in the file to the player here.
type Matches = BTreeMap<PlayerId, Player>;

/// Adds what a file has and this store lacks, and goes on as the player who exported it.
pub fn import(ours: &mut Solo, file: &str) -> Result<Imported> {
    let (mut tx, client, settings) = export::open(file, ours)?;
    client.run(&mut tx, check).map_err(export::damaged)?;
    client.run(&mut tx, |theirs| {
        let mut imported = Imported {
            settings,
            ..Imported::default()
        };
        import_lists(ours, theirs, &mut imported)?;
        let matches = match_players(ours, theirs)?;
        for row in new_rows::<Record>(ours, theirs, GAME, &matches)? {
            games::count(ours.tx, &row.player, &row.id, &row.record)?;
            imported.games += 1;
        }
        for row in new_rows::<RoundRecord>(ours, theirs, ROUND, &matches)? {
            history::add(ours.tx, ROUND, &row.player, &row.id, &row.record)?;
            imported.rounds += 1;
        }
        for player in theirs.players()? {
            let here = matches[&player.id].clone();
            import_player(&mut ours.as_player(here), &theirs.as_player(player))?;
        }
        imported.has_changed = ours.tx.has_writes();

        let mut roster = ours.roster()?;
        for player in theirs.players()? {
            roster.choose(&matches[&player.id].id);
            matches[&player.id].save(ours.tx)?;
        }
        roster.save(ours.tx, ours.device)?;
        if let Some(exporter) = matches.get(&theirs.player.id) {
            ours.become_player(exporter.clone())?;
            imported.playing_as = exporter.name.as_ref().map(ToString::to_string);
        }
        Ok(imported)
    })
}

/// Opens all that the file holds, so that nothing damaged is taken into the store.
fn check(theirs: &mut Solo) -> Result<()> {
    for text in theirs.tx.texts("")?.values() {
        serde_json::from_str::<IgnoredAny>(text)?;
    }
    let ids = theirs.roster()?.ids;
    let lists = theirs.kept_lists()?;
    // An id becomes part of some keys, where one with a slash could reach somebody else's.
    if ids.iter().any(|id| id.0.contains('/')) || lists.iter().any(|label| !label.id.is_random()) {
        return Err(FileFault::NotProgress.into());
    }
    history::all::<Record>(theirs.tx, GAME)?;
    history::all::<RoundRecord>(theirs.tx, ROUND)?;
    for label in &lists {
        theirs.list(&label.id)?;
        Origin::load(theirs, &label.id)?;
    }
    markbook::check(theirs)?;
    for player in theirs.players()? {
        let player = theirs.as_player(player);
        Home::new(&player, "en")?;
        Players::new(&player)?;
        Waiting::new(&player)?;
        player.tx.values::<Day>(&player.player.id.key("daily/"))?;
        player
            .tx
            .values::<Memories>(&player.player.id.key("memory/"))?;
        for game in all_games(&player)? {
            player.restore(game)?;
        }
        for label in &lists {
            HandIn::all(&player, &label.id)?;
            for sitting in Sitting::all(&player, &label.id)? {
                sitting.game()?;
                sitting.all_words(&player)?;
            }
        }
    }
    Ok(())
}

/// Adds the file's lists and classes. Of two forms of one list, the one that was changed last stays.
fn import_lists(ours: &mut Solo, theirs: &Solo, imported: &mut Imported) -> Result<()> {
    for label in theirs.kept_lists()? {
        let list = theirs.kept_list(&label.id)?.ok_or(Fault::NoSuchList)?;
        let before = ours.kept_list(&label.id)?;
        if before
            .as_ref()
            .is_none_or(|before| before.changed_at < list.changed_at)
        {
            let name = ours.put_list(&label.id, list, label.source)?;
            imported.lists += usize::from(before.is_none());
            if name != label.name {
                imported.renamed.push(name);
            }
        }
    }
    for class in Class::all(theirs)? {
        let before = Class::load(ours, &class.id)?;
        if before.id.is_empty() || before.changed_at < class.changed_at {
            class.put(ours)?;
            imported.classes += 1;
        }
    }
    for kind in ["list", "match"] {
        let prefix = |solo: &Solo| format!("device/{}/{kind}/", solo.shelf);
        copy_missing(ours, theirs, prefix)?;
    }
    Ok(())
}

/// Finds out who each of the file's players is here.
///
/// Two players are one if they have an id, a finished game or a name in common. After those, a
/// player who has no name is taken for an unmatched one who has none either. For the exporter and
/// the importer, it is enough that one of them has none.
fn match_players(ours: &Solo, theirs: &Solo) -> Result<Matches> {
    let here = ours.players()?;
    let with_id = |id: &PlayerId| here.iter().find(|other| other.id == *id);
    let by_games = owners_of_shared_records(ours, theirs)?;
    let mut matches = Matches::new();
    let mut unmatched = Vec::new();
    for player in theirs.players()? {
        let namesake = player
            .name
            .as_ref()
            .and_then(|name| here.iter().find(|other| other.is_called(name)));
        let by_game = by_games.get(&player.id).and_then(with_id);
        let Some(found) = with_id(&player.id).or(by_game).or(namesake) else {
            unmatched.push(player);
            continue;
        };
        let mut found = found.clone();
        // No two on a device have one name.
        if found.name.is_none() && namesake.is_none() {
            found.name = player.name;
        }
        matches.insert(player.id, found);
    }

    // The exporter has the first claim.
    unmatched.sort_by_key(|player| player.id != theirs.player.id);
    for player in unmatched {
        let is_free = |other: &&Player| matches.values().all(|taken| taken.id != other.id);
        let found = here.iter().filter(is_free).find(|other| {
            let are_playing = player.id == theirs.player.id && other.id == ours.player.id;
            match (&player.name, &other.name) {
                (None, None) => true,
                (Some(_), Some(_)) => false,
                _ => are_playing,
            }
        });
        let mut matched = found.unwrap_or(&player).clone();
        matched.name = matched.name.or(player.name);
        matches.insert(player.id, matched);
    }
    Ok(matches)
}

/// Maps the file's players to those here who have one of their games or rounds.
fn owners_of_shared_records(ours: &Solo, theirs: &Solo) -> Result<BTreeMap<PlayerId, PlayerId>> {
    let mut owners = BTreeMap::new();
    for kind in [GAME, ROUND] {
        // Earlier releases gave different people's daily games one id, so the moves count too.
        let mut our_owners = HashMap::new();
        for row in history::all::<Record>(ours.tx, kind)? {
            our_owners.insert((row.id, row.record.moves), row.player);
        }
        for row in history::all::<Record>(theirs.tx, kind)? {
            if let Some(owner) = our_owners.get(&(row.id, row.record.moves)) {
                owners.entry(row.player).or_insert(owner.clone());
            }
        }
    }
    Ok(owners)
}

/// The file's records of one kind that are not here, each under the id of its player here.
fn new_rows<T: DeserializeOwned>(
    ours: &Solo,
    theirs: &Solo,
    kind: &str,
    matches: &Matches,
) -> Result<Vec<history::Row<T>>> {
    let known = history::all::<IgnoredAny>(ours.tx, kind)?.into_iter();
    let mut known: BTreeSet<_> = known.map(|row| (row.player, row.id)).collect();
    let mut new = Vec::new();
    for mut row in history::all::<T>(theirs.tx, kind)? {
        row.player = matches
            .get(&row.player)
            .ok_or(FileFault::NotProgress)?
            .id
            .clone();
        if known.insert((row.player.clone(), row.id.clone())) {
            new.push(row);
        }
    }
    Ok(new)
}

fn import_player(ours: &mut Solo, theirs: &Solo) -> Result<()> {
    import_games(ours, theirs)?;
    import_sittings(ours, theirs)?;
    import_memories(ours, theirs)?;
    import_totals(ours, theirs)?;
    for (rest, their_day) in theirs.tx.scan::<Day>(&theirs.player.id.key("daily/"))? {
        let key = ours.player.id.key(&format!("daily/{rest}"));
        let day: Day = ours.tx.get_or_default(&key)?;
        let merged = Day {
            first_try: day.first_try.or(their_day.first_try),
            result: day.result.or(their_day.result),
        };
        ours.tx.put(&key, &merged)?;
    }
    let mut preferences = theirs.preferences()?;
    preferences.extend(ours.preferences()?);
    if !preferences.is_empty() {
        ours.prefer(preferences)?;
    }
    copy_missing(ours, theirs, |solo| solo.player.id.key(""))
}

/// Takes the file's totals where they hold more than its records, as those of an earlier release
/// may: see `released::records`. The file's records must have been counted here already.
fn import_totals(ours: &mut Solo, theirs: &Solo) -> Result<()> {
    let their_games = ended_games(theirs)?;
    let mut totals: Totals = theirs.tx.get_or_default(&theirs.player.id.key("totals"))?;
    for row in history::all::<Record>(ours.tx, GAME)? {
        if row.player == ours.player.id && !their_games.contains(&row.id) {
            totals.add(&row.record);
        }
    }
    let text = serde_json::to_string(&totals)?;
    if totals.on(ours.today()).played > ours.statistics()?.played {
        ours.tx
            .set_text(&ours.player.id.key("totals"), Some(text))?;
    }
    Ok(())
}

/// Takes each trace that is more recent than the one here.
fn import_memories(ours: &mut Solo, theirs: &Solo) -> Result<()> {
    let today = ours.today();
    let all: Vec<Memories> = theirs.tx.values(&theirs.player.id.key("memory/"))?;
    for (subject, trace) in all.into_iter().flat_map(|memories| memories.0) {
        // Within one day, only the number of rounds tells a backup from what came after it.
        let is_newer = Memories::trace(ours, &subject)?.is_none_or(|own| {
            (own.last_day(today), own.rounds) < (trace.last_day(today), trace.rounds)
        });
        if is_newer {
            Memories::update(ours, &subject, |own| *own = trace)?;
        }
    }
    Ok(())
}

/// Takes each sitting that both have, if it has gone further there.
fn import_sittings(ours: &mut Solo, theirs: &Solo) -> Result<()> {
    let reach = |sitting: &Sitting| (sitting.earlier_rounds, sitting.round.moves.len());
    for own in learning::open_sittings(ours)? {
        if let Ok(other) = Sitting::load(theirs, &own.plan.list, &own.id)
            && reach(&other) > reach(&own)
        {
            other.save(ours)?;
            for (place, word) in other.all_words(theirs)?.iter().enumerate() {
                other.save_word(ours, place, word)?;
            }
        }
    }
    Ok(())
}

/// Adds the file's games. One that both have is taken if it has ended or gone further there.
fn import_games(ours: &mut Solo, theirs: &Solo) -> Result<()> {
    let ended = ended_games(ours)?;
    let at_hand = theirs.saved_games()?;
    for game in all_games(theirs)? {
        if let Some(own) = ours.saved_game(&game.id)? {
            let is_further = game.record.is_some() || game.progress() > own.progress();
            if own.record.is_some() || !is_further {
                continue;
            }
            deal::release(ours.tx, &own.deal)?;
        } else if ended.contains(&game.id) && game.record.is_none() {
            continue;
        }
        deal::keep(ours.tx, &deal::load(theirs.tx, &game.deal)?)?;
        ours.put_game(&game)?;
        if at_hand.iter().all(|other| other.id != game.id) {
            ours.put_away(&game)?;
        }
    }
    Ok(())
}

/// The ids of the player's finished games.
fn ended_games(solo: &Solo) -> Result<BTreeSet<String>> {
    let rows = history::all::<IgnoredAny>(solo.tx, GAME)?.into_iter();
    let own = rows.filter(|row| row.player == solo.player.id);
    Ok(own.map(|row| row.id).collect())
}

fn all_games(solo: &Solo) -> Result<Vec<SavedGame>> {
    Ok([solo.archived_games()?, solo.saved_games()?].concat())
}

/// Copies each of the file's texts under a prefix whose key is still free here.
fn copy_missing(ours: &mut Solo, theirs: &Solo, prefix: impl Fn(&Solo) -> String) -> Result<()> {
    for (key, text) in theirs.tx.texts(&prefix(theirs))? {
        let key = key.replacen(&prefix(theirs), &prefix(ours), 1);
        if ours.tx.text(&key)?.is_none() {
            ours.tx.set_text(&key, Some(text))?;
        }
    }
    Ok(())
}

impl fmt::Display for Imported {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut counts = Vec::new();
        for (message, count) in [
            ("imported-games", self.games),
            ("imported-rounds", self.rounds),
            ("imported-lists", self.lists),
            ("imported-classes", self.classes),
        ] {
            if count > 0 {
                counts.push(say!(message, count = count));
            }
        }
        let mut sentences = Vec::new();
        if !counts.is_empty() {
            sentences.push(say!("imported", counts = counts.join(", ")));
        } else if self.has_changed {
            sentences.push(say!("imported-unfinished"));
        } else {
            sentences.push(say!("imported-nothing"));
        }
        for list in &self.renamed {
            sentences.push(say!("imported-as", list = list));
        }
        if let Some(name) = &self.playing_as {
            sentences.push(say!("playing-as", name = name));
        }
        out.write_str(&sentences.join(" "))
    }
}
