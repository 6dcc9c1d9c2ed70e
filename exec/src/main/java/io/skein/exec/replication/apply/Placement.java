package io.skein.exec.replication.apply;

import io.skein.exec.replication.pgoutput.RemoteTable;
import java.util.List;
import java.util.Set;

/** What becomes of the changes that follow one description of a table. */
public sealed interface Placement {
    /** The changes are of no use, as when a copy brings their effect. */
    record LeftOut() implements Placement {}

    /** The table is not as it is known, so no transaction that has changed it can be applied. */
    record Misfit(String reason) implements Placement {}

    /**
     * The changes go to a local table.
     *
     * @param columns the description with the local names of the columns, and with the identity that rows are found by
     * @param keys the sets of columns that are unique on the publisher
     * @param addedSince the published columns that the description is too old for. Its rows get what older rows have in them.
     * @param mayBeAmbiguous whether different rows may share an identity, as under a root whose keys are on its leaves
     */
    record Into(
            long tableId, RemoteTable columns, List<List<String>> keys, Set<String> addedSince, boolean mayBeAmbiguous)
            implements Placement {
        /** Stands for the name of a column that has since been dropped. No column can have it. */
        static final String DROPPED = "";
    }
}
