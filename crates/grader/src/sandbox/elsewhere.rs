//! Only Linux has a sandbox that is well kept and needs no administrator.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};
use messages::say;

use crate::flags::Flags;

#[derive(Clone, Copy)]
pub enum Sandbox {}

impl Sandbox {
    pub fn find(_: &Flags) -> Result<Self> {
        bail!(say!("grade-needs-linux"))
    }

    pub fn allow_running(self, _: &Path) {}

    pub fn wrap(self, _: &Command, _: &Path) -> Command {
        match self {}
    }
}

pub fn enter_if_asked() -> Result<()> {
    Ok(())
}
