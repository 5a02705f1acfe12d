//! Fetching a file by HTTP or HTTPS.

use std::time::Duration;

use ureq::{Agent, Body, tls::TlsConfig};

const PATIENCE: Duration = Duration::from_secs(10);

/// Gives the body once its head has come. All of it must arrive within `body_time`.
pub fn open(url: &str, body_time: Duration) -> Result<Body, ureq::Error> {
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(crate::net::crypto_provider()).build();
    let config = Agent::config_builder()
        .timeout_resolve(Some(PATIENCE))
        .timeout_connect(Some(PATIENCE))
        .timeout_recv_response(Some(PATIENCE))
        .timeout_recv_body(Some(body_time));
    Ok(Agent::from(config.tls_config(tls).build()).get(url.trim()).call()?.into_body())
}

/// The whole of a small file.
pub fn fetch(url: &str, most_bytes: u64) -> Result<Vec<u8>, ureq::Error> {
    open(url, PATIENCE)?.with_config().limit(most_bytes).read_to_vec()
}
