//! A list of servers on the web: an address on each line, and comments after `#`.

use super::{Address, Trouble};
use crate::{store::decode, web};

pub const MOST_SERVERS: usize = 200;
const MOST_BYTES: u64 = 64 << 10;

/// The servers that it names, and its first fault. A faulty line hides no other.
pub fn fetch(url: &str) -> (Vec<Address>, Option<Trouble>) {
    let text = web::fetch(url, MOST_BYTES)
        .map_err(|error| error.to_string())
        .and_then(|bytes| decode(&bytes).map_err(|it| it.to_string()));
    text.map_or_else(|cause| (Vec::new(), Some(Trouble::BadList(cause))), |text| parse(&text))
}

fn parse(text: &str) -> (Vec<Address>, Option<Trouble>) {
    let (mut servers, mut fault) = (Vec::new(), None);
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default()).zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
        match line.parse() {
            Ok(_) if servers.len() == MOST_SERVERS => {
                fault.get_or_insert(format!("only its first {MOST_SERVERS} servers are shown"));
            }
            Ok(address) => servers.push(address),
            Err(cause) => _ = fault.get_or_insert(format!("line {number}: {cause}")),
        }
    }
    (servers, fault.map(Trouble::BadList))
}
