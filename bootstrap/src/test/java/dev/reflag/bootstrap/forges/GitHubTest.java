package dev.reflag.bootstrap.forges;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.cli.Shell;
import dev.reflag.testforges.GitHubStandIn;
import dev.reflag.testforges.TestForge;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The contract on a stand-in, and GitHub's Apps. */
class GitHubTest extends ForgeContract {
    private GitHubStandIn gitHub;

    @BeforeAll
    void startForge() throws IOException {
        gitHub = new GitHubStandIn(3);
    }

    @AfterAll
    void stopForge() {
        gitHub.close();
    }

    @Override
    TestForge forge() {
        return gitHub;
    }

    @Test
    void anAppReadsWithItsKeyAsWindowsSavesIt() throws Exception {
        create("installed/app", WORM);
        create("installed/doomed", FINE);
        KeyPair pair = KeyPairGenerator.getInstance("RSA").generateKeyPair();
        gitHub.install("42", pair.getPublic(), "installed");
        StringWriter pem = new StringWriter();
        try (JcaPEMWriter writer = new JcaPEMWriter(pem)) {
            writer.writeObject(pair.getPrivate());
        }
        assertThat(pem.toString()).startsWith("-----BEGIN RSA PRIVATE KEY");
        Files.writeString(folder.resolve("app.pem"), pem.toString().replace("\n", "\r\n"), StandardCharsets.UTF_16);
        Shell shell = Shell.adminOf(service).in(folder);
        String add = "forges add github " + gitHub.url() + " --root installed --allow-private --token-file app.pem";

        assertThat(shell.refused(add, "")).contains("app_id");
        assertThat(shell.refused(add + " --app-id 43", "")).contains("401");
        String id = shell.ok(add + " --app-id 42").split("\\s")[2];
        gitHub.delete("installed/doomed");

        assertThat(shell.ok("forges sync " + id)).contains("1 read, 0 without a lock file, 0 unreadable, 0 waiting");
        assertThat(shell.ok("forges repositories " + id))
                .contains("installed/app read")
                .doesNotContain("doomed");
        assertThat(shell.ok("forges list")).contains(id + " github");
        assertThat(flagged("installed")).containsExactly("installed/app");
        shell.ok("forges secrets " + id + " --hook-secret-file -", HOOK_SECRET + "\n");
        assertThat(listed(id).required("hooks").asBoolean()).isTrue();
        shell.ok("forges remove " + id);
        assertThat(shell.ok("forges list")).doesNotContain(id);
    }

    @Test
    void aPollInWhichNothingChangedOnlyLists() throws Exception {
        create("still/app", WORM);
        String id = connect("still");
        database.execute("UPDATE forge_repositories SET changed_at = changed_at - interval '1 minute'");
        long changes = database.count("changes WHERE kind <> 'forge'");
        gitHub.takeRequests();

        poll(id);

        assertThat(gitHub.takeRequests()).containsExactly("/api/v3/orgs/still", "/api/v3/orgs/still/repos");
        assertThat(database.count("changes WHERE kind <> 'forge'")).isEqualTo(changes);
    }
}
