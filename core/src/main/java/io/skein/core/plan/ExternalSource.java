package io.skein.core.plan;

import io.skein.core.source.ExternalTable;

/**
 * An external table as a FROM item names it.
 *
 * @param name of the table, or of the function that returned it
 */
public record ExternalSource(ExternalTable table, String name, String alias, boolean isFunction) {}
