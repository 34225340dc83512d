//! A plain static host, for this machine alone.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn run(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|why| anyhow!("cannot listen on port {port}: {why}"))?;
    println!("Open http://{}/ in a browser. Ctrl+C stops the server.", server.server_addr());
    for request in server.incoming_requests() {
        let path = file_for(request.url()).map(|file| folder.join(file));
        let path = path.filter(|path| path.is_file());
        // An error here is a browser that stopped listening.
        _ = match path.and_then(|path| Some((File::open(&path).ok()?, content_type(&path)))) {
            Some((file, kind)) => request.respond(Response::from_file(file).with_header(kind)),
            None => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}

/// `None` for an address that leads out of the folder.
fn file_for(url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    path.components().all(|part| matches!(part, Component::Normal(_))).then(|| path.into())
}

fn content_type(path: &Path) -> Header {
    let kind = match path.extension().and_then(|it| it.to_str()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("it is ASCII")
}

#[test]
fn only_files_inside_the_folder_are_served() {
    assert_eq!(file_for("/?from=chat"), Some("index.html".into()));
    assert_eq!(file_for("/1a2b/game.js"), Some("1a2b/game.js".into()));
    for outside in ["/../Cargo.toml", "/a/../../b", "//etc/passwd", "*"] {
        assert_eq!(file_for(outside), None, "{outside}");
    }
}
