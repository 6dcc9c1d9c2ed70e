package io.skein.exec.replication.apply;

import io.skein.core.catalog.Subscription;
import io.skein.exec.replication.pgoutput.RemoteTable;
import java.util.List;
import java.util.Set;

/** Decides where the changes to each of the publisher's tables go. The reader's thread asks, once for each description. */
@FunctionalInterface
public interface Placements {
    Placement of(RemoteTable described);

    /** Matches tables and columns by their names. */
    static Placements byName(Subscription subscription, Subscriber subscriber) {
        return table -> {
            Long id = subscription.tables().get(table.name());
            // Rows that are named by all their values cannot be found while a copy has yet to bring some of those.
            if (id == null
                    || (table.fullIdentity() && subscription.awaitingCopy().containsKey(table.name()))) {
                subscriber.leftOut(table.name());
                return new Placement.LeftOut();
            }
            return new Placement.Into(id, table, List.of(), Set.of(), false);
        };
    }
}
