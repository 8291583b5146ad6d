package dev.reflag.messaging.list;

import java.util.List;

/** What a row was understood to say, before its names and versions are checked. */
sealed interface Reading {
    /**
     * @param remarks the cells whose column says that they hold no bad version
     * @param labelled whether a header or a key says which text is the name
     */
    record Packages(List<Mention> mentions, List<String> remarks, boolean labelled) implements Reading {
        Packages(List<Mention> mentions) {
            this(mentions, List.of(), false);
        }
    }

    /** A domain, an address, a hash or an image. */
    record NoPackage() implements Reading {}
}
