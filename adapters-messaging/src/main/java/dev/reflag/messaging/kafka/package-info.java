/** Takes CloudEvents in from a Kafka topic. */
@NullMarked
package dev.reflag.messaging.kafka;

import org.jspecify.annotations.NullMarked;
