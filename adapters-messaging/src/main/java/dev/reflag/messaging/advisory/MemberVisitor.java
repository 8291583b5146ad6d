package dev.reflag.messaging.advisory;

import java.io.IOException;
import java.io.InputStream;

/** Reads as much of one file in an archive as it needs. */
@FunctionalInterface
interface MemberVisitor {
    void visit(String name, InputStream content) throws IOException;
}
