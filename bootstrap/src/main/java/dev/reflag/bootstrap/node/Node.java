package dev.reflag.bootstrap.node;

import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.domain.Refusal;
import dev.reflag.engines.DataFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.springframework.beans.BeansException;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** A running node. It owns its data folder and its local engines until it is closed. */
public final class Node implements AutoCloseable {

    private final AnnotationConfigApplicationContext context;

    private Node(AnnotationConfigApplicationContext context) {
        this.context = context;
    }

    /** Returns once the node listens. If it fails, or the thread is interrupted, nothing is left running. */
    public static Node start(Settings settings) {
        requireFreePort(settings);
        AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
        context.registerBean(Settings.class, () -> settings);
        wiring(settings).forEach(context::register);
        try {
            context.refresh();
        } catch (BeansException e) {
            throw withoutSpring(e);
        }
        return new Node(context);
    }

    /** Whether the address and port in the settings are free just now. */
    public static boolean canListen(Settings settings) {
        try {
            requireFreePort(settings);
            return true;
        } catch (Refusal taken) {
            return false;
        }
    }

    /** The parts start in this order and stop in the reverse: what takes work in stops before what does the work. */
    private static List<Class<?>> wiring(Settings settings) {
        List<Class<?>> parts = new ArrayList<>(List.of(EngineWiring.class, CoreWiring.class));
        if (settings.get(Variables.ROLE).runsWorkers()) {
            parts.add(WorkerWiring.class);
            parts.add(IntakeWiring.class);
        }
        parts.add(WebWiring.class);
        return parts;
    }

    /** Where a client on this machine reaches the node. */
    public URI url() {
        return part(Site.class).localUrl();
    }

    public AdminToken adminToken() {
        return part(AdminToken.class);
    }

    public Path dataFolder() {
        return part(DataFolder.class).path();
    }

    /** What the wiring made of this type. */
    public <T> T part(Class<T> type) {
        return context.getBean(type);
    }

    /** Lets requests and running work finish, then stops the local engines. */
    @Override
    public void close() {
        context.close();
    }

    /** The engines take a while to start, and the web server comes after them. */
    private static void requireFreePort(Settings settings) {
        InetAddress host = settings.get(Variables.HOST);
        int port = settings.get(Variables.PORT);
        try (ServerSocket probe = new ServerSocket()) {
            probe.setReuseAddress(true);
            probe.bind(new InetSocketAddress(host, port));
        } catch (IOException e) {
            throw Refusal.conflict("cannot listen on " + host.getHostAddress() + " port " + port + ": " + e.getMessage()
                    + ". Choose another with --port or " + Variables.PORT.name() + ", or check "
                    + Variables.HOST.name());
        }
    }

    private static RuntimeException withoutSpring(BeansException failure) {
        Throwable cause = failure;
        while (cause instanceof BeansException) {
            cause = cause.getCause();
        }
        return cause instanceof RuntimeException own ? own : failure;
    }
}
