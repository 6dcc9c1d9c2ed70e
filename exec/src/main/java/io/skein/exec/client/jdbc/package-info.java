/**
 * The JDBC driver: connections and statements, each a thin layer over a session.
 *
 * <p>Values, type names and errors follow pgjdbc, so that code moves between the two. One thread at a time uses a
 * connection, but any thread may cancel, close or abort. The session does the locking.
 */
@NullMarked
package io.skein.exec.client.jdbc;

import org.jspecify.annotations.NullMarked;
