package dev.reflag.engines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A fresh certificate for the loopback address, as a PEM file and as a context that trusts it alone. */
record SelfSignedCertificate(Path pem, SSLContext trust) {
    private static final String ALIAS = "http";
    private static final String STORE = "http.p12";
    // keytool demands one. What protects the key is the mode of its folder.
    private static final String STORE_PASSWORD = "unprotected";
    static final String SETTINGS = "xpack.security.http.ssl.keystore.path: " + STORE
            + "\nxpack.security.http.ssl.keystore.password: " + STORE_PASSWORD + "\n";

    /** Leaves the key in the configuration folder, where {@link #SETTINGS} expects it. */
    static SelfSignedCertificate generate(Path configuration, Path pem) throws IOException {
        Path store = configuration.resolve(STORE);
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        String options = "-genkeypair -keyalg EC -validity 3650 -dname CN=localhost -ext san=dns:localhost,ip:"
                + LoopbackPorts.HOST + " -alias " + ALIAS + " -storepass " + STORE_PASSWORD;
        if (Programs.output(Programs.join(List.of(keytool, "-keystore", store.toString()), List.of(options.split(" "))))
                .isEmpty()) {
            throw new EngineException(keytool + " could not generate a certificate in " + store);
        }
        try {
            KeyStore keys = KeyStore.getInstance(store.toFile(), STORE_PASSWORD.toCharArray());
            String encoded = Base64.getMimeEncoder(64, new byte[] {'\n'})
                    .encodeToString(keys.getCertificate(ALIAS).getEncoded());
            Files.writeString(pem, "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
            TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            managers.init(keys);
            SSLContext trust = SSLContext.getInstance("TLS");
            trust.init(null, managers.getTrustManagers(), null);
            return new SelfSignedCertificate(pem, trust);
        } catch (GeneralSecurityException e) {
            throw new EngineException("Cannot read the certificate in " + store, e);
        }
    }
}
