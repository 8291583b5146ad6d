package dev.reflag.bootstrap.settings;

/** Which share of the service's work a node does. */
public enum NodeRole {
    ALL,
    API,
    WORKER;

    public boolean servesApi() {
        return this != WORKER;
    }

    public boolean runsWorkers() {
        return this != API;
    }
}
