package io.skein.exec.command.subscription;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlState;
import io.skein.exec.command.ddl.ReplicaTables;
import io.skein.exec.command.ddl.Workspace;
import io.skein.exec.replication.PublisherCall;
import io.skein.exec.replication.publisher.ConnectionString;
import io.skein.exec.replication.publisher.PublishedTable;
import io.skein.exec.replication.publisher.PublisherCatalog;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.StatementRun;
import io.skein.exec.source.file.FileAccess;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.SubscriptionCommand;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Brings a subscription's list of tables in line with its publications. */
final class Membership {
    private final StatementRun run;
    private final ReplicaTables tables;
    private List<String> warnings = List.of();

    Membership(Arguments arguments, StatementRun run) {
        this.run = run;
        this.tables = new ReplicaTables(new Workspace(run, arguments));
    }

    /** The text of a connection string that is well formed, and names no file that SQL may not read. */
    String checked(SubscriptionCommand.Connection connection) {
        FileAccess access = run.session().instance().options().fileAccess();
        new ConnectionString(connection.text()).files().forEach(access::requireOpenToLibrary);
        return connection.text();
    }

    static List<String> distinct(List<Identifier> publications) {
        Set<String> names = new LinkedHashSet<>();
        for (Identifier publication : publications) {
            if (!names.add(publication.name())) {
                throw SqlState.DUPLICATE_OBJECT
                        .error("publication name \"%s\" used more than once", publication.name())
                        .at(publication.position());
            }
        }
        return List.copyOf(names);
    }

    /**
     * The subscription with the tables that are published now. One that is no longer keeps its rows and becomes writable.
     * One that has gained columns counts as new, since the stream does not bring their older values.
     */
    Subscription refreshed(Subscription subscription, boolean copy) {
        List<PublishedTable> published =
                PublisherCall.run(subscription, run.environment()::checkCancelled, publisher -> {
                    try (PublisherCatalog catalog = publisher.catalog()) {
                        return catalog.tables(subscription.publications());
                    }
                });
        warnings = PublishedTable.warnings(published);
        Set<QualifiedName> names = published.stream().map(PublishedTable::name).collect(Collectors.toSet());
        Map<QualifiedName, Long> following = only(names, subscription.tables());
        Map<QualifiedName, Long> awaiting = only(names, subscription.awaitingCopy());
        Subscription kept = subscription.withTables(following, awaiting);
        run.transaction().define(kept);
        Map<QualifiedName, Long> known = kept.allTables();
        for (PublishedTable table : published) {
            Long id = known.get(table.name());
            if (id == null) {
                (copy ? awaiting : following).put(table.name(), tables.adopt(table));
            } else if (tables.addMissingColumns(table, id) && copy) {
                awaiting.put(table.name(), id);
            }
        }
        return subscription.withTables(following, awaiting);
    }

    /** What the last refresh found amiss on the publisher. */
    List<String> warnings() {
        return warnings;
    }

    private static Map<QualifiedName, Long> only(Set<QualifiedName> names, Map<QualifiedName, Long> tables) {
        Map<QualifiedName, Long> kept = new HashMap<>(tables);
        kept.keySet().retainAll(names);
        return kept;
    }
}
