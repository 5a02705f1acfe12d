//! Updates from a web server on loopback.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use barchan_headless::update::{self, Installation};
use barchan_shared::net::Digest;
use minisign::{KeyAlgorithm, KeyPair};

use super::*;

const PROGRAMS: [&str; 2] = ["barchan", "barchan-cli"];

/// Each path with its body, and how many bytes of that are sent.
type Site = BTreeMap<String, (Vec<u8>, usize)>;

fn build_of(program: &str) -> Vec<u8> {
    format!("the new {program} ").repeat(20_000).into()
}

fn put(site: &mut Site, path: &str, body: impl Into<Vec<u8>>) {
    site.insert(format!("/{path}"), (body.into(), usize::MAX));
}

fn publish(version: &str, keys: &KeyPair) -> Site {
    let entry = |name| {
        let (bytes, hash) = (build_of(name).len(), Digest::of(build_of(name)));
        format!(r#""{name}": {{"url": "{name}.bin", "bytes": {bytes}, "sha256": "{hash}"}}"#)
    };
    let (platform, builds) = (update::platform(), PROGRAMS.map(entry).join(","));
    let manifest = format!(
        r#"{{"version": "{version}", "notes": "Worms are larger.", "builds": {{"{platform}": {{{builds}}}}}}}"#
    );
    let mut site = Site::new();
    put(
        &mut site,
        "update.json.minisig",
        minisign::sign(None, &keys.sk, manifest.as_bytes(), None, None).unwrap().to_string(),
    );
    put(&mut site, "update.json", manifest);
    PROGRAMS.into_iter().for_each(|name| put(&mut site, &format!("{name}.bin"), build_of(name)));
    site
}

struct Customer {
    window: Window<App>,
    requests: Arc<AtomicUsize>,
    sandbox: Sandbox,
}

impl Customer {
    /// At the page of updates, with a site that has `version` and was then changed by `meddle`.
    fn of(version: &str, meddle: impl FnOnce(&mut Site)) -> Self {
        let keys = KeyPair::generate_unencrypted_keypair(KeyAlgorithm::Ed25519).unwrap();
        let (mut site, mut sandbox) = (publish(version, &keys), Sandbox::new());
        meddle(&mut site);
        let (listener, requests) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<AtomicUsize>::default());
        let (address, key, counted) =
            (listener.local_addr().unwrap(), keys.pk.to_base64(), Arc::clone(&requests));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let (body, sent) = &site[head[0].split(' ').nth(1).unwrap()];
                counted.fetch_add(1, Relaxed);
                let head =
                    format!("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len());
                drop(stream.write_all(&[head.as_bytes(), &body[..body.len().min(*sent)]].concat()));
            }
        });
        let [game, _] = PROGRAMS.map(|name| sandbox.write(&format!("own/bin/{name}"), "old"));
        sandbox.machine.installation = Some(Installation::of(game));
        sandbox.choose(&format!(
            r#"detail: Low, update_address: "http://{address}/update.json", update_key: "{key}""#
        ));
        Self { window: at_page(&sandbox, "Updates"), requests, sandbox }
    }

    /// What every file in the programs' folder holds.
    fn installed(&self) -> Vec<Vec<u8>> {
        let files = walkdir::WalkDir::new(self.sandbox.path("own/bin")).min_depth(1).sort_by_file_name();
        files.into_iter().map(|file| fs::read(file.unwrap().path()).unwrap()).collect()
    }
}

#[test]
fn a_signed_release_is_fetched_only_when_asked_and_replaces_each_program() {
    let mut customer = Customer::of("999.0.0", |_| ());
    assert_eq!(customer.requests.load(Relaxed), 0);
    customer.window.click("Check for updates");
    customer.window.wait_for("New in version 999.0.0");
    assert!(customer.window.shows("Worms are larger."));
    assert_eq!(customer.requests.load(Relaxed), 2);
    customer.window.click("Download and install");
    customer.window.wait_for("The update is installed");
    assert!(customer.installed() == PROGRAMS.map(build_of));
}

#[test]
fn a_tampered_or_cut_off_download_changes_nothing() {
    type Fault = fn(&mut (Vec<u8>, usize));
    let faults: [(Fault, &str); 3] = [
        (|(body, _)| body[1000] ^= 1, "differs from what the publisher signed"),
        (|(body, _)| body.push(0), "differs from what the publisher signed"),
        (|(_, sent)| *sent = 100_000, "broke off"),
    ];
    for (fault, cause) in faults {
        let mut customer = Customer::of("999.0.0", |site| fault(site.get_mut("/barchan.bin").unwrap()));
        customer.window.click_each(&["Check for updates", "Download and install"]);
        customer.window.wait_for(cause);
        assert_eq!(customer.installed(), [b"old"; 2]);
    }
}

#[test]
fn a_manifest_that_is_changed_signed_by_another_or_not_newer_is_not_offered() {
    let stranger = KeyPair::generate_unencrypted_keypair(KeyAlgorithm::Ed25519).unwrap();
    let cases = [
        (
            Customer::of("999.0.0", |site| site.get_mut("/update.json").unwrap().0.push(b' ')),
            "not signed with this key",
        ),
        (Customer::of("999.0.0", |site| *site = publish("999.0.0", &stranger)), "not signed with this key"),
        (Customer::of("0.0.1", |_| ()), "This is the latest version"),
    ];
    for (mut customer, answer) in cases {
        customer.window.click("Check for updates");
        customer.window.wait_for(answer);
        assert!(!customer.window.shows("Download and install"));
    }
}

#[test]
fn a_package_managers_copy_is_only_told_and_one_with_no_source_is_told_how_to_get_one() {
    let mut customer = Customer::of("999.0.0", |_| ());
    customer.sandbox.write("own/.crates.toml", "");
    customer.window.click("Check for updates");
    customer.window.wait_for("A package manager installed this copy");
    assert!(customer.window.shows("Worms are larger.") && !customer.window.shows("Download and install"));
    assert!(Installation::of("/usr/games/barchan".into()).is_managed());

    customer.window.click("Reset this page");
    customer.window.click_each(&["Back", "Options", "Updates"]);
    assert!(customer.window.shows("This copy has no source of updates"));
}
