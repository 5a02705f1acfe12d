//! QUIC as Barchan uses it: one stream of messages each way, and a server that is known by its raw key.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use barchan_shared::net::Digest;
use quinn::{
    Connection, Endpoint, RecvStream, SendStream, TransportConfig,
    crypto::rustls::{QuicClientConfig, QuicServerConfig},
};
use rustls::{
    DigitallySignedStruct, Error, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{CryptoProvider, verify_tls13_signature_with_raw_key},
    pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, UnixTime},
    server::AlwaysResolvesServerRawPublicKeys,
    sign::CertifiedKey,
    version::TLS13,
};
use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};

use super::Trouble;
use crate::store::Identity;

pub const PROTOCOL: &str = "barchan";
/// Both ends speak each second, so this much silence is a broken line.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);
/// What a peer can have buffered here and not yet read.
const RECEIVE_WINDOW: u32 = 1 << 20;
/// What stands before each message: its length.
pub const HEAD_BYTES: usize = size_of::<u32>();
pub const LONGEST_VERSION: usize = 64;

pub type Reader = BufReader<RecvStream>;

#[expect(
    deprecated,
    reason = "post-quantum keys need aws-lc, which takes minutes to build, and a match is no lasting secret"
)]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The peer may open `streams`.
fn transport(streams: u8) -> Arc<TransportConfig> {
    let mut transport = TransportConfig::default();
    transport
        .max_idle_timeout(IDLE_TIMEOUT.try_into().ok())
        .keep_alive_interval(Some(IDLE_TIMEOUT / 4))
        // The default is so cautious that one lost packet of the handshake costs a second.
        .initial_rtt(Duration::from_millis(60))
        .max_concurrent_bidi_streams(streams.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(RECEIVE_WINDOW.into())
        .send_window(RECEIVE_WINDOW.into());
    Arc::new(transport)
}

/// Gives the endpoint and the hash of its key. It must be called within a runtime.
pub fn listen(address: SocketAddr, identity: &Identity) -> Result<(Endpoint, Digest), Trouble> {
    let key =
        provider().key_provider.load_private_key(PrivatePkcs8KeyDer::from(identity.key().to_vec()).into());
    let key = key.expect("loading an identity checks its key");
    let public = CertificateDer::from(key.public_key().expect("an Ed25519 key has a public half").to_vec());
    let digest = Digest::of(&public);
    let keys = AlwaysResolvesServerRawPublicKeys::new(Arc::new(CertifiedKey::new(vec![public], key)));
    let tls = rustls::ServerConfig::builder_with_provider(provider()).with_protocol_versions(&[&TLS13]);
    let mut tls = tls.expect("ring has TLS 1.3").with_no_client_auth().with_cert_resolver(Arc::new(keys));
    tls.alpn_protocols = vec![PROTOCOL.into()];
    let tls = QuicServerConfig::try_from(tls).expect("ring has QUIC's cipher");
    let mut config = quinn::ServerConfig::with_crypto(Arc::new(tls));
    config.transport_config(transport(1));
    let endpoint = Endpoint::server(config, address).map_err(|error| Trouble::of_socket(address, &error))?;
    Ok((endpoint, digest))
}

/// An endpoint from which to reach `server`. It must be called within a runtime.
pub fn caller(server: SocketAddr) -> Result<Endpoint, Trouble> {
    let own: IpAddr = match server.ip() {
        IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_loopback() => ip.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let own = SocketAddr::new(own, 0);
    let mut endpoint = Endpoint::client(own).map_err(|error| Trouble::of_socket(own, &error))?;
    let tls = rustls::ClientConfig::builder_with_provider(provider()).with_protocol_versions(&[&TLS13]);
    let tls =
        tls.expect("ring has TLS 1.3").dangerous().with_custom_certificate_verifier(Arc::new(HoldsItsKey));
    let mut tls = tls.with_no_client_auth();
    tls.alpn_protocols = vec![PROTOCOL.into()];
    let mut config =
        quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).expect("ring has QUIC's cipher")));
    config.transport_config(transport(0));
    endpoint.set_default_client_config(config);
    Ok(endpoint)
}

/// The hash of the key that the server has proved to hold.
pub fn key_of(connection: &Connection) -> Option<Digest> {
    connection.peer_identity()?.downcast_ref::<Vec<CertificateDer<'_>>>()?.first().map(Digest::of)
}

/// Proves that a server holds the key that it shows. Whether that is the right key is for the caller to
/// judge, before it sends anything.
#[derive(Debug)]
struct HoldsItsKey;

impl ServerCertVerifier for HoldsItsKey {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(rustls::PeerIncompatible::Tls12NotOffered.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        key: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let algorithms = provider().signature_verification_algorithms;
        verify_tls13_signature_with_raw_key(message, &key.as_ref().into(), signature, &algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}

/// Memory grows with what comes, and not with what is announced. Past `most_bytes` the error is
/// [`io::ErrorKind::FileTooLarge`].
pub async fn read(stream: &mut Reader, most_bytes: usize) -> io::Result<Vec<u8>> {
    let (length, mut message) = (stream.read_u32().await? as usize, Vec::new());
    if length > most_bytes {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    stream.take(length as u64).read_to_end(&mut message).await?;
    if message.len() == length { Ok(message) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

pub async fn write(stream: &mut SendStream, message: &[u8]) -> io::Result<()> {
    let framed = [&(message.len() as u32).to_be_bytes(), message].concat();
    AsyncWriteExt::write_all(stream, &framed).await
}
