package io.skein.exec.replication.apply;

import io.skein.exec.replication.pgoutput.RemoteTable;

/** Decides where the changes to each of the publisher's tables go. The reader's thread asks, once for each description. */
@FunctionalInterface
public interface Placements {
    Placement of(RemoteTable described);
}
