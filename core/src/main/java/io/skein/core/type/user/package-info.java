/**
 * Enums and domains, which users define. Each is an immutable snapshot of its entry in the catalog, which puts a new snapshot into
 * every column of the type when the entry changes.
 */
@NullMarked
package io.skein.core.type.user;

import org.jspecify.annotations.NullMarked;
