//! The flags of the server.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;
use server::{CLASSROOM, PublicUrl};

use super::lists::Reading;

#[derive(Debug, Args)]
pub struct Serve {
    /// Word lists to offer beside the built-in ones
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Where to listen; 0.0.0.0:2006 lets other devices in, over plain HTTP
    #[arg(long, value_name = "ADDR:PORT", default_value = "127.0.0.1:2006")]
    pub listen: SocketAddr,
    /// The address that players use, if a proxy stands in front
    #[arg(long, value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// Make a new teacher's link, so that the old one stops working
    #[arg(long)]
    pub new_secret: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Teach {
    /// Word lists to put on the teacher's page
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Where to listen; if the port is taken, another is used
    #[arg(long, value_name = "ADDR:PORT", default_value_t = CLASSROOM)]
    pub listen: SocketAddr,
    #[command(flatten)]
    pub reading: Reading,
}
