//! `include_dir!` cannot tell Cargo that the program depends on the page's files.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
