package dev.reflag.bootstrap.races;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.SharedService;
import dev.reflag.bootstrap.testing.VersionStripper;
import dev.reflag.engines.testing.Hold;
import org.junit.jupiter.api.Test;

/** Each test holds a bulk request back, with documents that were right when they were read, until they no longer are. */
class LateWritesTest extends SharedService {
    @Test
    void aLateWriteDoesNotOverwriteANewerOne() {
        assertThat(flaggedAfterALateWrite("overtaken")).isEqualTo(1);
    }

    @Test
    void aLateWriteDoesNotBringADeletedDocumentBack() {
        assertThat(foundAfterALateWrite("erased")).isZero();
    }

    /** The negative control of the two above. */
    @Test
    void withoutVersionsItDoesBoth() {
        innerProxy.always(bulkWith(""), new VersionStripper());

        assertThat(flaggedAfterALateWrite("unguarded")).isZero();
        assertThat(foundAfterALateWrite("revenant")).isEqualTo(1);

        innerProxy.heal();
        assertThat(waiting.verify(true).drift()).isEqualTo(2);
    }

    @Test
    void writesAndDeletesDuringAReindexReachTheNewIndex() {
        api.upload("rebuilt/doomed", "pkg:npm/rebuilt-doomed@1.0.0");
        api.upload("rebuilt/app", "pkg:npm/rebuilt-flagged@1.0.0", "pkg:npm/rebuilt-dropped@1.0.0");
        Hold fill = proxy.hold(bulkWith("rebuilt-doomed"));
        Reply reindex = api.post("reindex");
        assertThat(fill.awaitArrival().body()).contains("rebuilt-flagged", "rebuilt-dropped");

        api.upload("rebuilt/app", "pkg:npm/rebuilt-flagged@1.0.0", "pkg:npm/rebuilt-added@1.0.0");
        api.publish("MAL-rebuilt", "npm", "rebuilt-flagged");
        waiting.delete("project", "rebuilt/doomed").done();
        assertThat(total("group=rebuilt")).as("the old index serves meanwhile").isEqualTo(2);
        assertThat(waiting.stateOf(reindex)).isEqualTo("pending");
        fill.release();
        api.awaitDone(reindex.json());

        assertThat(total("group=rebuilt")).isEqualTo(2);
        assertThat(api.search("group=rebuilt&malware=true").column("name")).containsExactly("rebuilt-flagged");
        assertThat(api.search("group=rebuilt&malware=false").column("name")).containsExactly("rebuilt-added");
        waiting.assertConverges();
    }

    private long flaggedAfterALateWrite(String name) {
        uploadLate(name, () -> api.publish("MAL-" + name, "npm", name));
        return total("malware=true&name=" + name);
    }

    private long foundAfterALateWrite(String name) {
        uploadLate(name, () -> waiting.delete("project", name + "/app").done());
        return total("name=" + name);
    }

    private void uploadLate(String name, Runnable overtaking) {
        Hold late = proxy.hold(bulkWith(name));
        Reply upload = notWaiting.upload(name + "/app", "pkg:npm/" + name + "@1.0.0");
        late.awaitArrival();
        overtaking.run();
        late.release();
        api.awaitDone(upload.json());
    }
}
