package io.skein;

import java.time.Instant;
import java.util.Set;

/**
 * A publisher's commit that a subscription has applied, or several that became visible together. It is durable, and any
 * statement that takes a new snapshot sees it.
 *
 * @param subscription its name
 * @param lsn the position in the publisher's log that the tables have reached, as in {@code 0/16B3748}
 * @param time when the publisher committed or, for a copy or a migration, when Skein did
 * @param tables the local tables whose rows or columns have changed, as SQL writes them: {@code orders}, {@code shop.orders} or
 *     {@code "Order Lines"}
 */
public record AppliedCommit(String subscription, String lsn, Instant time, Set<String> tables) {}
