package io.skein.exec.replication.drift;

import io.skein.core.catalog.PublishedRelation;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** What has changed about one table, in words for the user. */
final class Findings {
    private final Set<String> followed = new LinkedHashSet<>();
    private final Set<String> doubts = new LinkedHashSet<>();

    /** Notes a change that leaves the rows right. */
    void inPlace(String change) {
        followed.add(change);
    }

    /** Notes a change after which the rows may be wrong. */
    void copy(String change) {
        doubts.add(change);
    }

    Optional<Drift.Event> event(PublishedRelation table) {
        Drift.Outcome outcome = doubts.isEmpty() ? Drift.Outcome.IN_PLACE : Drift.Outcome.COPIED;
        Set<String> reasons = doubts.isEmpty() ? followed : doubts;
        return reasons.isEmpty()
                ? Optional.empty()
                : Optional.of(new Drift.Event(table.oid(), table.name(), outcome, String.join("; ", reasons)));
    }
}
