package dev.reflag.engines;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * A process that ends when this JVM does, even by {@code kill -9}: a watchdog shell reads a pipe that only this JVM
 * holds open, and signals the process when the pipe closes.
 */
record WatchedProcess(Process process, CompletableFuture<Process> watchdogGone, String stopSignal) {

    static WatchedProcess start(ProcessBuilder builder, String stopSignal) throws IOException {
        Process process = builder.command(Programs.detached(builder.command())).start();
        try {
            String script = "read -r line; kill -s " + stopSignal + " " + process.pid();
            Process watchdog = new ProcessBuilder(Programs.detached(List.of("/bin/sh", "-c", script)))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            // A watchdog that outlived its process could one day signal a stranger with the same id.
            CompletableFuture<Process> watchdogGone = process.onExit()
                    .thenCompose(ended -> watchdog.destroyForcibly().onExit());
            return new WatchedProcess(process, watchdogGone, stopSignal);
        } catch (IOException e) {
            ProcessTree.kill(process.toHandle());
            throw e;
        }
    }

    void stop() {
        ProcessTree.stop(process.toHandle(), stopSignal);
        watchdogGone.join();
    }

    void kill() {
        ProcessTree.kill(process.toHandle());
        watchdogGone.join();
    }
}
