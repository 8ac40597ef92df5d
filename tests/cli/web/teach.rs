//! `hangman teach` and `hangman serve`, with a script in place of the desktop's way to open a browser.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::support::Home;

/// What it prints up to its last line, and whether `check` then finds the server at work.
fn teach(home: &Home, listen: &str, check: impl FnOnce(&str) -> bool) -> (String, bool) {
    let mut command = home.command(&format!("teach --listen {listen}"));
    command.env("PATH", home.path()).stdout(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let mut said = String::new();
    let mut output = BufReader::new(process.stdout.take().unwrap());
    while !said.contains("Keep this window open") && output.read_line(&mut said).unwrap() > 0 {}
    let works = check(&said);
    process.kill().unwrap();
    process.wait().unwrap();
    (said, works)
}

fn opens_teachers_page(link: &str) -> bool {
    let Some((url, ticket)) = link.trim().split_once("/#/enter/") else {
        return false;
    };
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let request = agent.post(format!("{url}/api/ticket"));
    let request = request.header("Content-Type", "application/json");
    url.starts_with("http://127.0.0.1:") && request.send(format!("{ticket:?}")).is_ok()
}

fn home_with_browser() -> Home {
    let home = Home::with("xdg-open", "#!/bin/sh\necho \"$1\" > opened\n");
    let executable = fs::Permissions::from_mode(0o700);
    fs::set_permissions(home.path().join("xdg-open"), executable).unwrap();
    home
}

fn opened_link(home: &Home) -> Option<String> {
    (0..800).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(25));
        let link = fs::read_to_string(home.path().join("opened")).ok();
        link.filter(|link| link.ends_with('\n'))
    })
}

#[test]
fn serve_opens_the_game_for_somebody_at_a_terminal() {
    let home = home_with_browser();
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_hangman"));
    command.args(["serve", "--listen", "127.0.0.1:0"]);
    command.cwd(home.path());
    command.env("HANGMAN_DATA_DIR", home.data());
    command.env("PATH", home.path());
    let mut server = terminal.slave.spawn_command(command).unwrap();
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let page = opened_link(&home).map(|link| agent.get(link.trim()).call());
    server.kill().unwrap();
    let html = page.unwrap().unwrap().body_mut().read_to_string().unwrap();
    assert!(html.contains("<title>Hangman"), "{html}");
}

#[test]
fn it_moves_on_from_a_taken_port_and_opens_the_teachers_page() {
    let home = home_with_browser();
    let other_program = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = other_program.local_addr().unwrap();

    let (said, works) = teach(&home, &taken.to_string(), |_| {
        opened_link(&home).is_some_and(|link| opens_teachers_page(&link))
    });
    let moved = format!("Port {} is taken", taken.port());
    assert!(works && said.contains(&moved), "{said}");
}

#[test]
fn the_menu_offers_the_browser_and_the_teachers_page() {
    Home::new()
        .run("", "/quit\n")
        .says(". Play in the browser: ")
        .says(". Teach: ");
}

#[test]
fn without_a_browser_it_prints_the_link_and_goes_on() {
    let (said, works) = teach(&Home::new(), "127.0.0.1:0", |said| {
        opens_teachers_page(said.rsplit(' ').next().unwrap())
    });
    assert!(works && said.contains("No browser could be"), "{said}");
}
