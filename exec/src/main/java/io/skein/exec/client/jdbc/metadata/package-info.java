/** What JDBC tells of the database: its fixed traits, and listings made from a snapshot of the catalog. */
@NullMarked
package io.skein.exec.client.jdbc.metadata;

import org.jspecify.annotations.NullMarked;
