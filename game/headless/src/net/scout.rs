//! Finds servers, and keeps asking each for its rooms.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use barchan_shared::net::wire::{Hello, Listing};
use mdns_sd::{ScopedIp, ServiceEvent};
use tokio::{
    task::{AbortHandle, JoinHandle, JoinSet},
    time::{Instant, sleep, sleep_until, timeout, timeout_at},
};

use super::{
    Address, GUESTS, Trouble, Waker,
    announcer::{Daemon, SERVICE},
    dial::Dialled,
    server_list,
};
use crate::store::Home;

const ASK_INTERVAL: Duration = Duration::from_secs(2);
/// A query or its answer may be lost, and mDNS by itself asks less and less often.
const QUERY_INTERVAL: Duration = Duration::from_secs(3);
const LONGEST_ANSWER: Duration = Duration::from_secs(8);

#[derive(Clone, Debug)]
pub struct Answer {
    pub listing: Listing,
    pub ping: Duration,
}

#[derive(Clone, Debug)]
pub struct Sighting {
    pub address: Address,
    /// `None` until it has first been asked.
    pub answer: Option<Result<Answer, Trouble>>,
}

struct Findings {
    home: Home,
    /// By the address as given, or the name that mDNS has for it.
    sightings: Mutex<BTreeMap<String, Sighting>>,
    list_trouble: Mutex<Option<Trouble>>,
    wake: Waker,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Findings {
    fn new(home: Home, wake: Waker) -> Arc<Self> {
        Arc::new(Self { home, sightings: Mutex::default(), list_trouble: Mutex::default(), wake })
    }

    /// With no `candidates` the address is looked up. With some, it becomes the one that answers.
    async fn watch(self: Arc<Self>, key: String, mut address: Address, candidates: Vec<SocketAddr>) {
        loop {
            let asked = timeout(LONGEST_ANSWER, self.ask(&mut address, &candidates)).await;
            let answer = Some(asked.unwrap_or_else(|_| Err(Trouble::NoAnswer(address.clone()))));
            lock(&self.sightings).insert(key.clone(), Sighting { address: address.clone(), answer });
            (self.wake)();
            sleep(ASK_INTERVAL).await;
        }
    }

    async fn ask(&self, address: &mut Address, candidates: &[SocketAddr]) -> Result<Answer, Trouble> {
        let sockets = if candidates.is_empty() { address.resolve().await? } else { candidates.to_vec() };
        let mut dialled = Dialled::reach(&self.home, address, sockets).await?;
        if !candidates.is_empty() {
            *address = dialled.connection.remote_address().into();
        }
        let listing = dialled.greet(&Hello::List).await?;
        Ok(Answer { listing, ping: dialled.connection.rtt() })
    }

    fn add(self: &Arc<Self>, watchers: &mut JoinSet<()>, addresses: Vec<Address>) {
        for address in addresses {
            let sighting = Sighting { address: address.clone(), answer: None };
            if let Entry::Vacant(entry) = lock(&self.sightings).entry(address.to_string()) {
                watchers.spawn(Arc::clone(self).watch(entry.key().clone(), address, Vec::new()));
                entry.insert(sighting);
            }
        }
        (self.wake)();
    }

    async fn browse(self: Arc<Self>, daemon: Daemon) {
        let (mut watchers, mut watched) = (JoinSet::new(), BTreeMap::<String, (Vec<_>, AbortHandle)>::new());
        while let Ok(events) = daemon.0.browse(SERVICE) {
            let until = Instant::now() + QUERY_INTERVAL;
            while let Ok(Ok(event)) = timeout_at(until, events.recv_async()).await {
                let (name, sockets) = match event {
                    ServiceEvent::ServiceResolved(service) => {
                        let ips: BTreeSet<_> = service.addresses.iter().map(ScopedIp::to_ip_addr).collect();
                        (
                            service.fullname,
                            ips.into_iter().map(|ip| SocketAddr::new(ip, service.port)).collect(),
                        )
                    }
                    ServiceEvent::ServiceRemoved(_, name) => (name, Vec::new()),
                    _ => continue,
                };
                if watched.get(&name).is_some_and(|(known, _)| *known == sockets) {
                    continue;
                }
                watched.remove(&name).into_iter().for_each(|(_, watcher)| watcher.abort());
                lock(&self.sightings).remove(&name);
                if let Some(&first) = sockets.first().filter(|_| watched.len() < server_list::MOST_SERVERS) {
                    let watcher =
                        watchers.spawn(Arc::clone(&self).watch(name.clone(), first.into(), sockets.clone()));
                    watched.insert(name, (sockets, watcher));
                }
                while watchers.try_join_next().is_some() {}
                (self.wake)();
            }
            sleep_until(until).await;
        }
    }
}

/// It stops looking when it is dropped.
pub struct Scout {
    findings: Arc<Findings>,
    task: JoinHandle<()>,
}

impl Scout {
    /// Looks for the servers that announce themselves on the local network.
    ///
    /// # Errors
    /// When mDNS cannot be started.
    pub fn of_lan(home: Home, wake: Waker) -> Result<Self, Trouble> {
        let findings = Findings::new(home, wake);
        Ok(Self { task: GUESTS.spawn(Arc::clone(&findings).browse(Daemon::start()?)), findings })
    }

    /// Watches these servers, and those in the list at `url`.
    pub fn of_servers(home: Home, addresses: Vec<Address>, url: Option<String>, wake: Waker) -> Self {
        let (findings, mut watchers, _within) = (Findings::new(home, wake), JoinSet::new(), GUESTS.enter());
        findings.add(&mut watchers, addresses);
        let own = Arc::clone(&findings);
        let task = GUESTS.spawn(async move {
            if let Some(url) = url
                && let Ok((listed, trouble)) =
                    tokio::task::spawn_blocking(move || server_list::fetch(&url)).await
            {
                *lock(&own.list_trouble) = trouble;
                own.add(&mut watchers, listed);
            }
            watchers.join_all().await;
        });
        Self { findings, task }
    }

    pub fn sightings(&self) -> Vec<Sighting> {
        lock(&self.findings.sightings).values().cloned().collect()
    }

    /// What is wrong with the list, or with a line of it.
    pub fn list_trouble(&self) -> Option<Trouble> {
        lock(&self.findings.list_trouble).clone()
    }
}

impl Drop for Scout {
    fn drop(&mut self) {
        self.task.abort();
    }
}
