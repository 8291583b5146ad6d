package dev.reflag.web;

import dev.reflag.application.Reflag;
import dev.reflag.application.formats.AdvisoryReader;
import dev.reflag.application.formats.IndicatorListReader;
import dev.reflag.application.formats.SbomReader;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.store.Store;
import dev.reflag.domain.Unavailable;
import java.lang.reflect.Proxy;

/** The real use cases over engines that are both down. The admin token needs neither. */
final class WithoutEngines {
    static final String TOKEN = "admin-token";

    private WithoutEngines() {}

    static Reflag reflag() {
        return Reflag.assemble(
                down(Store.class),
                down(OccurrenceIndex.class),
                new Reflag.Readers(down(SbomReader.class), down(AdvisoryReader.class), down(IndicatorListReader.class)),
                Reflag.Options.withAdminToken(TOKEN));
    }

    private static <T> T down(Class<T> port) {
        return port.cast(
                Proxy.newProxyInstance(port.getClassLoader(), new Class<?>[] {port}, (proxy, method, arguments) -> {
                    throw new Unavailable("db.internal is down");
                }));
    }
}
