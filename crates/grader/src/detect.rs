//! Finds out by trial how a program wants its input, where no flag says so.

use anyhow::Result;

use crate::checks::sure_win;
use crate::play::{AfterGame, PlayedGame, Player, Script, Transcript, VARIATIONS, retry};
use crate::process::Stop;

/// Gives the player the dialogue in which the program shows the most of a game's hits.
///
/// If it shows none in any dialogue, the program is unreadable, and its first game is returned.
pub fn detect_dialogue(player: &mut Player, script: &Script) -> Result<Option<PlayedGame>> {
    let outline_after =
        |guesses: &[char]| script.words[0].replace(|cell| !guesses.contains(&cell), "_");
    let hits = [
        outline_after(&script.guesses[..1]),
        outline_after(&script.guesses),
    ];
    let count_hits = |transcript: &Transcript| {
        hits.iter()
            .take_while(|hit| transcript.find(hit, 0).is_some())
            .count()
    };
    let shows_all = |transcript: &Transcript| count_hits(transcript) == hits.len();
    let probe = |player: &Player| {
        let play = || player.play_until(script, shows_all);
        let game = retry(play, |game| {
            player.may_be_flaky(game) && !shows_all(&game.transcript)
        })?;
        // A busy computer may be to blame for a slow start.
        if game.stop == Stop::TimedOut && count_hits(&game.transcript) == 0 {
            return player.alone(play);
        }
        Ok(game)
    };

    let first_game = probe(player)?;
    let mut most_hits = count_hits(&first_game.transcript);
    for vary in VARIATIONS {
        if most_hits == hits.len() || first_game.stop == Stop::TimedOut {
            break;
        }
        let best = player.dialogue.clone();
        vary(&mut player.dialogue);
        if player.dialogue != best {
            let count = count_hits(&probe(player)?.transcript);
            if count > most_hits {
                most_hits = count;
            } else {
                player.dialogue = best;
            }
        }
    }
    if most_hits == 0 {
        return Ok(Some(first_game));
    }
    // An answer to a question that is not asked would be a guess, and cost a life.
    let best = player.dialogue.clone();
    player.dialogue.drop_plain_answer();
    if player.dialogue != best && count_hits(&probe(player)?.transcript) < most_hits {
        player.dialogue = best;
    }
    detect_after_game(player)?;
    Ok(None)
}

/// Finds out whether a program hangs after a win, or fails there on a stray letter.
fn detect_after_game(player: &mut Player) -> Result<()> {
    let script = sure_win(player.assignment, true, 0);
    let stray_letter = player.dialogue.guess_lines(&script.unused_letters()[..1]);
    let play = |after| {
        retry(
            || player.play_to_end(&script, after),
            |game| game.has_crashed,
        )
    };
    let game = play(AfterGame::Type(&stray_letter))?;
    // The letter is the cause only if the program waits when none is typed.
    player.dialogue.fails_after_game = game.has_crashed && !play(AfterGame::Wait)?.has_exited;
    player.dialogue.hangs_after_game = game.stop == Stop::TimedOut;
    Ok(())
}
