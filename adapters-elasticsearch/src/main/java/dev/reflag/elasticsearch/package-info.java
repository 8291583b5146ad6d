/** The search index on Elasticsearch: {@link dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex}. */
@NullMarked
package dev.reflag.elasticsearch;

import org.jspecify.annotations.NullMarked;
