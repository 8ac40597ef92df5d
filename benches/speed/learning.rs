//! What a word costs a learner on a long list, against one on a short list.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;

use crate::browser::Browser;
use crate::history::{TOKEN, add_list, answer, meaning, word};
use crate::lists::Lists;
use crate::process;
use crate::report::{Report, percentile};
use crate::serve::Server;

const SAMPLES: usize = 300;

pub fn run(_: &Lists, report: &mut Report) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let on_the_server = |words| {
        let server = Server::start_in(&process::empty_folder()?)?;
        runtime.block_on(median_word(&server.address, words))
    };
    let short = on_the_server(20)?;
    report.time("A word on the server, of a list of 20", short, None);
    report.multiple("  of a list of 5,000", on_the_server(5000)?, short, 2.0);

    let short = test_in_a_pipe(100)?;
    report.time("learn --test on 100 words", short, None);
    report.multiple("  on 1,000", test_in_a_pipe(1000)?, short, 15.0);
    Ok(())
}

/// The median time from a right answer until the next word is asked.
async fn median_word(address: &str, words: usize) -> Result<Duration> {
    let mut browser = Browser::open(address, TOKEN).await?;
    let list = add_list(&mut browser, words).await?;
    browser
        .ask(&json!({"ask": "learn", "plan": {"list": list, "scope": "everything"}}))
        .await?;

    let mut times = Vec::new();
    while times.len() < SAMPLES {
        let number = browser
            .field("prompt")
            .trim_start_matches("meaning ")
            .parse()?;
        let right = answer(&browser, &word(number))?;
        let next = json!({"ask": "next-word", "list": list, "sitting": right["sitting"]});
        let start = Instant::now();
        browser.ask(&right).await?;
        browser.ask(&next).await?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(*percentile(&times, 50))
}

fn test_in_a_pipe(words: usize) -> Result<Duration> {
    let rows: String = (0..words)
        .map(|number| format!("{}\t{}\n", word(number), meaning(number)))
        .collect();
    let file = process::scratch("test.tsv");
    fs::write(&file, rows)?;
    let args = ["learn".as_ref(), file.as_os_str(), "--test".as_ref()];
    Ok(process::hangman(&args, &"wrong\n".repeat(words))?.time)
}
