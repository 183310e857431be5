//! Reads a database's URL. `sslmode` and `sslrootcert` mean what they do to `psql`.

use std::sync::Arc;

use percent_encoding::percent_decode_str;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme, client};
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{DEADLINE, DatabaseError};

pub(super) struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

fn bad(problem: &str) -> DatabaseError {
    DatabaseError::BadUrl(problem.into())
}

impl Address {
    pub fn parse(url: &str, server: &str) -> Result<Self, DatabaseError> {
        let (place, query) = url.trim().split_once('?').unwrap_or((url.trim(), ""));
        // tokio-postgres knows neither `sslrootcert` nor the modes that verify.
        let is_ours = |pair: &&str| pair.starts_with("sslmode=") || pair.starts_with("sslrootcert=");
        let (ours, rest): (Vec<&str>, Vec<&str>) =
            query.split('&').filter(|it| !it.is_empty()).partition(is_ours);
        let value = |key: &str| {
            ours.iter()
                .find_map(|pair| pair.strip_prefix(key))
                .map(|it| percent_decode_str(it).decode_utf8_lossy())
        };
        // Its own message may quote a piece of a password.
        let config =
            place.contains("://").then(|| format!("{place}?{}", rest.join("&")).parse::<Config>().ok());
        let mut config = config.flatten().filter(|_| place.matches('@').count() < 2).ok_or_else(|| {
            bad("must be like postgres://USER:PASSWORD@HOST:PORT/NAME, with any @, / or ? in the password as %40, %2F or %3F")
        })?;
        let (mode, root_file) = (value("sslmode=").unwrap_or("prefer".into()), value("sslrootcert="));
        config.ssl_mode(match &*mode {
            "disable" => SslMode::Disable,
            "allow" | "prefer" => SslMode::Prefer,
            "require" | "verify-ca" | "verify-full" => SslMode::Require,
            _ => {
                return Err(bad(
                    "has an sslmode that is not disable, prefer, require, verify-ca or verify-full",
                ));
            }
        });
        let is_verified = mode.starts_with("verify") || root_file.is_some();
        let roots = is_verified.then(|| roots_in(root_file.as_deref())).transpose()?;
        // A server that is cut off in the middle of a commit must not keep its player's claim locked.
        let options =
            format!("{} -c idle_in_transaction_session_timeout=10s", config.get_options().unwrap_or(""));
        config
            .application_name(server)
            .options(options)
            .connect_timeout(DEADLINE)
            .tcp_user_timeout(DEADLINE * 2);
        #[allow(deprecated, reason = "the other provider needs more than a C compiler to build on Windows")]
        let provider = Arc::new(ring::default_provider());
        let algorithms = provider.signature_verification_algorithms;
        let verifier = Arc::new(Verifier { roots, checks_name: mode == "verify-full", algorithms });
        let tls = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
        let tls = tls.map_err(|error| DatabaseError::Unreachable(error.to_string()))?;
        let tls = tls.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth();
        Ok(Self { config, tls: MakeRustlsConnect::new(tls) })
    }
}

/// Those of a file, or else the system's.
fn roots_in(file: Option<&str>) -> Result<RootCertStore, DatabaseError> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(match file.filter(|&file| file != "system") {
        Some(file) => CertificateDer::pem_file_iter(file).into_iter().flatten().flatten().collect(),
        None => rustls_native_certs::load_native_certs().certs,
    });
    if roots.is_empty() {
        Err(bad("needs an sslrootcert that is a readable file of PEM certificates"))
    } else {
        Ok(roots)
    }
}

#[derive(Debug)]
struct Verifier {
    /// With none, the link is encrypted but any certificate will do.
    roots: Option<RootCertStore>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        between: &[CertificateDer],
        name: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if let Some(roots) = &self.roots {
            let own = ParsedCertificate::try_from(own)?;
            client::verify_server_cert_signed_by_trust_anchor(
                &own,
                roots,
                between,
                now,
                self.algorithms.all,
            )?;
            if self.checks_name {
                client::verify_server_name(&own, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
