package dev.reflag.git;

import dev.reflag.application.forges.Clones;
import java.net.InetAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The environment in which git may call one remote and nothing else. No argument and no file holds the credential. */
final class RemoteAccess {
    private static final List<String> INHERITED =
            List.of("PATH", "GIT_SSL_CAINFO", "GIT_SSL_CAPATH", "SSL_CERT_FILE", "SSL_CERT_DIR");

    private RemoteAccess() {}

    static Map<String, String> environment(Clones.Remote remote) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.keySet().retainAll(INHERITED);
        environment.put("LC_ALL", "C");
        environment.put("GIT_CONFIG_NOSYSTEM", "1");
        environment.put("GIT_TERMINAL_PROMPT", "0");
        environment.put("GIT_ALLOW_PROTOCOL", remote.url().getScheme());

        Map<String, String> settings = new LinkedHashMap<>();
        settings.put(
                "http." + remote.url().toASCIIString() + ".extraHeader", "Authorization: " + remote.authorization());
        // Git would send that header wherever a redirect leads.
        settings.put("http.followRedirects", "false");
        settings.put("http.lowSpeedLimit", "1");
        settings.put("http.lowSpeedTime", "120");
        settings.put("gc.autoDetach", "false");
        settings.put("core.fsync", "none");
        if (!remote.url().getHost().startsWith("[")) {
            settings.put("http.curloptResolve", pinned(remote));
        }
        List<String> keys = List.copyOf(settings.keySet());
        for (int i = 0; i < keys.size(); i++) {
            environment.put("GIT_CONFIG_KEY_" + i, keys.get(i));
            environment.put("GIT_CONFIG_VALUE_" + i, settings.get(keys.get(i)));
        }
        environment.put("GIT_CONFIG_COUNT", Integer.toString(keys.size()));
        return environment;
    }

    /** So that the name cannot lead elsewhere than it did when it was checked. */
    private static String pinned(Clones.Remote remote) {
        URI url = remote.url();
        int usualPort = url.getScheme().equals("https") ? 443 : 80;
        return url.getHost() + ":" + (url.getPort() < 0 ? usualPort : url.getPort()) + ":"
                + remote.addresses().stream()
                        .map(InetAddress::getHostAddress)
                        .map(address -> address.contains(":") ? "[" + address + "]" : address)
                        .collect(Collectors.joining(","));
    }
}
