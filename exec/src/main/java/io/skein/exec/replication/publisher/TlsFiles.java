package io.skein.exec.replication.publisher;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyException;
import java.security.KeyStore;
import java.security.cert.CertStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXBuilderParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import javax.net.ssl.CertPathTrustManagerParameters;
import javax.net.ssl.KeyManager;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509KeyManager;
import javax.security.auth.callback.CallbackHandler;
import javax.security.auth.callback.PasswordCallback;
import org.postgresql.ssl.LazyKeyManager;
import org.postgresql.ssl.NonValidatingFactory;
import org.postgresql.ssl.PEMKeyManager;
import org.postgresql.ssl.PKCS12KeyManager;
import org.postgresql.ssl.Pk8OrPemKeyManager;

/** The certificates and keys that a connection's options name, or that lie where libpq looks for them. */
final class TlsFiles {
    /** The value of {@code sslrootcert} that stands for the authorities which the JVM trusts. */
    static final String SYSTEM_ROOTS = "system";

    private final Properties options;

    TlsFiles(Properties options) {
        this.options = options;
    }

    /** If there is a root certificate, the server's is verified whatever the mode. */
    TrustManager[] trust() throws GeneralSecurityException, IOException {
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        Path roots = file("sslrootcert", "root.crt");
        if (SYSTEM_ROOTS.equals(options.getProperty("sslrootcert"))) {
            trust.init((KeyStore) null);
        } else if (Files.exists(roots)) {
            trust.init(new CertPathTrustManagerParameters(chainsTo(roots)));
        } else if (options.getProperty("sslmode").startsWith("verify")) {
            throw new CertificateException("root certificate file \"" + roots + "\" does not exist; name one with"
                    + " sslrootcert, or trust the JVM's authorities with sslrootcert=system");
        } else {
            return new TrustManager[] {new NonValidatingFactory.NonValidatingTM()};
        }
        return trust.getTrustManagers();
    }

    /** The client's certificate with its key, or nothing if there is no certificate. */
    KeyManager[] keys() throws GeneralSecurityException, SQLException {
        Path certificate = file("sslcert", "postgresql.crt");
        Path libpqKey = file("sslkey", "postgresql.key");
        String key = (Files.exists(libpqKey) ? libpqKey : file("sslkey", "postgresql.pk8")).toString();
        CallbackHandler password = callbacks -> ((PasswordCallback) callbacks[0])
                .setPassword(options.getProperty("sslpassword", "").toCharArray());
        X509KeyManager keys;
        if (key.toLowerCase(Locale.ROOT).matches(".*\\.(p12|pfx)")) {
            keys = new PKCS12KeyManager(key, password);
        } else if (Files.exists(certificate)) {
            String algorithm =
                    certificates(certificate).iterator().next().getPublicKey().getAlgorithm();
            keys = new Pk8OrPemKeyManager(
                    key,
                    new PEMKeyManager(key, certificate.toString(), algorithm),
                    new LazyKeyManager(certificate.toString(), key, password, false));
        } else {
            return new KeyManager[0];
        }
        // These key managers keep a failure to themselves, and the server would only say that it saw no certificate.
        if (keys.getPrivateKey("user") == null) {
            throw new KeyException("could not load private key file \"" + key + "\"; it must have permissions 0600,"
                    + " and be PKCS #12 or PKCS #8, as \"openssl pkcs8 -topk8 -nocrypt\" writes it");
        }
        return new KeyManager[] {keys};
    }

    private PKIXBuilderParameters chainsTo(Path roots) throws GeneralSecurityException, IOException {
        PKIXBuilderParameters chains = new PKIXBuilderParameters(
                certificates(roots).stream()
                        .map(root -> new TrustAnchor((X509Certificate) root, null))
                        .collect(Collectors.toSet()),
                null);
        Path revoked = file("sslcrl", "root.crl");
        chains.setRevocationEnabled(Files.exists(revoked));
        if (chains.isRevocationEnabled()) {
            try (InputStream in = new FileInputStream(revoked.toFile())) {
                chains.addCertStore(CertStore.getInstance(
                        "Collection",
                        new CollectionCertStoreParameters(
                                CertificateFactory.getInstance("X.509").generateCRLs(in))));
            }
        }
        return chains;
    }

    private static Collection<? extends Certificate> certificates(Path file) throws CertificateException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            Collection<? extends Certificate> found =
                    CertificateFactory.getInstance("X.509").generateCertificates(in);
            if (found.isEmpty()) {
                throw new CertificateException("it is empty");
            }
            return found;
        } catch (CertificateException | IOException failure) {
            throw new CertificateException(
                    "could not read certificate file \"" + file + "\": " + failure.getMessage(), failure);
        }
    }

    private Path file(String option, String defaultName) {
        if (options.containsKey(option)) {
            return Path.of(options.getProperty(option));
        }
        return System.getProperty("os.name").startsWith("Windows")
                ? Path.of(Objects.requireNonNullElse(System.getenv("APPDATA"), ""), "postgresql", defaultName)
                : Path.of(System.getProperty("user.home"), ".postgresql", defaultName);
    }
}
