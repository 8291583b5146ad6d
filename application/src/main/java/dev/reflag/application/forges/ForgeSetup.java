package dev.reflag.application.forges;

import java.time.Duration;

/**
 * What a node needs to follow forges.
 *
 * @param interval from one poll to the next
 * @param staleAfter how long a forge may go without a whole listing before nothing of it counts as clean
 */
public record ForgeSetup(ForgeClients clients, Clones clones, Duration interval, Duration staleAfter) {}
