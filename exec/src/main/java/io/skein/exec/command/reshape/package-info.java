/**
 * Makes a subscription's local tables fit its publisher's schema, within the transaction that then fills them.
 *
 * <p>It does not replay migrations, of which it sees only the sum. It finds the local table that is to stand for each of the
 * publisher's, and changes whatever differs. What the subscription has made mirrors the publisher exactly. What the user
 * has made is changed only where it would stop the stream, and no table, index or view of the user's is ever dropped. A
 * constraint that cannot be kept is dropped or relaxed, and reported.
 */
@NullMarked
package io.skein.exec.command.reshape;

import org.jspecify.annotations.NullMarked;
