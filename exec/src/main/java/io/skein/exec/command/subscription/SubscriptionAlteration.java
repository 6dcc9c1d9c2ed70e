package io.skein.exec.command.subscription;

import static io.skein.exec.command.subscription.SubscriptionOptions.COPY_DATA;
import static io.skein.exec.command.subscription.SubscriptionOptions.FAILOVER;
import static io.skein.exec.command.subscription.SubscriptionOptions.LSN;
import static io.skein.exec.command.subscription.SubscriptionOptions.REFRESH;
import static io.skein.exec.command.subscription.SubscriptionOptions.SLOT_NAME;
import static io.skein.exec.command.subscription.SubscriptionOptions.STREAMING;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.exec.command.ddl.Lookup;
import io.skein.exec.replication.Subscriptions;
import io.skein.exec.session.StatementRun;
import io.skein.planner.sql.syntax.SubscriptionCommand;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** ALTER SUBSCRIPTION. It changes the definition, which the subscription acts on once that has committed. */
final class SubscriptionAlteration {
    private final Membership membership;
    private final Lookup lookup;
    private final StatementRun run;

    SubscriptionAlteration(Membership membership, Lookup lookup, StatementRun run) {
        this.lookup = lookup;
        this.membership = membership;
        this.run = run;
    }

    void alter(SubscriptionCommand command) {
        Subscriptions subscriptions = run.session().instance().subscriptions();
        Subscription old =
                Subscriptions.named(command.name().name(), run.transaction().catalog());
        Subscription changed = changed(old, command);
        if (changed.enabled() && changed.slot() == null) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "%s cannot be enabled and have slot_name = NONE", old);
        }
        run.transaction().define(changed);
        if (!changed.equals(old) || subscriptions.isStopped(old.id())) {
            run.session().block().afterCommit(() -> subscriptions.restart(old.id()));
        }
    }

    private Subscription changed(Subscription old, SubscriptionCommand command) {
        if (command instanceof SubscriptionCommand.Enable enable) {
            return old.withEnabled(enable.enabled());
        } else if (command instanceof SubscriptionCommand.Refresh refresh) {
            return refreshed(old, new SubscriptionOptions(refresh.options(), COPY_DATA));
        } else if (command instanceof SubscriptionCommand.Resync resync) {
            return resyncing(old, resync.table());
        } else if (command instanceof SubscriptionCommand.Skip skip) {
            return skipping(old, new SubscriptionOptions(skip.options(), LSN).position());
        } else if (command instanceof SubscriptionCommand.SetOptions set) {
            return withOptions(old, new SubscriptionOptions(set.options(), STREAMING, SLOT_NAME, FAILOVER));
        } else if (command instanceof SubscriptionCommand.SetConnection set) {
            return old.withConnection(membership.checked(set.connection()));
        } else if (command instanceof SubscriptionCommand.Rename rename) {
            return renamed(old, rename.newName().name());
        }
        SubscriptionCommand.ChangePublications change = (SubscriptionCommand.ChangePublications) command;
        SubscriptionOptions options = new SubscriptionOptions(change.options(), COPY_DATA, REFRESH);
        Subscription changed = old.withPublications(publications(old, change));
        return options.isOn(REFRESH) ? refreshed(changed, options) : changed;
    }

    private Subscription refreshed(Subscription subscription, SubscriptionOptions options) {
        run.session().block().requireNoBlock("refreshing a subscription");
        return membership.refreshed(subscription, options.isOn(COPY_DATA));
    }

    /** Marks a table with its partitions and children for a new copy, or all tables if none is named. */
    private Subscription resyncing(Subscription old, @Nullable WrittenName name) {
        Set<Long> chosen = old.mirror()
                .allTables()
                .filter(table -> table.state() != Mirror.State.LEFT)
                .map(Mirror.Table::id)
                .collect(Collectors.toCollection(HashSet::new));
        if (name != null) {
            Relation named = lookup.relation(name);
            chosen.retainAll(named instanceof TableDefinition root ? idsFrom(root) : Set.of());
            if (chosen.isEmpty()) {
                throw SqlState.UNDEFINED_OBJECT
                        .error("%s does not replicate into \"%s\"", old, named.name())
                        .at(name.position());
            }
        }
        return old.withMirror(old.mirror()
                .map(table -> table.state() == Mirror.State.READY && chosen.contains(table.id())
                        ? table.withState(Mirror.State.STALE)
                        : table));
    }

    private Set<Long> idsFrom(TableDefinition root) {
        Catalog catalog = run.transaction().catalog();
        return catalog.withDescendants(root).stream()
                .flatMap(table -> catalog.treeOf(table).tables().stream())
                .map(TableDefinition::id)
                .collect(Collectors.toSet());
    }

    /**
     * A new position replaces the earlier ones, except those that the subscription passed on its way to the commit that it has
     * failed at. While it follows a migration it commits nothing, so it will have to pass those again.
     */
    private Subscription skipping(Subscription old, long position) {
        if (position == Lsn.NONE) {
            return old.withSkips(List.of());
        }
        long applied = run.transaction().database().position(old.id());
        if (position < applied) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "cannot skip the transaction at %s, because %s is already at %s",
                    Lsn.text(position), old, Lsn.text(applied));
        }
        long failed = run.session().instance().subscriptions().failedCommit(old.id());
        Stream<Long> passed = old.skips().stream().filter(skip -> skip >= applied && skip < failed);
        return old.withSkips(Stream.concat(passed, Stream.of(position)).toList());
    }

    private Subscription withOptions(Subscription old, SubscriptionOptions options) {
        Subscription changed = options.has(STREAMING) ? old.withStreaming(options.streaming()) : old;
        if (options.has(SLOT_NAME) || (options.has(FAILOVER) && old.slot() != null)) {
            changed = changed.withSlot(
                    options.slot(Objects.requireNonNullElse(old.slot(), new Subscription.Slot(old.name(), false))));
        }
        if (options.has(FAILOVER)) {
            setFailover(changed);
        }
        return changed;
    }

    /** As in PostgreSQL, the slot is changed at once, which is possible only while nothing streams from it. */
    private void setFailover(Subscription subscription) {
        Subscription.Slot slot = subscription.slot();
        if (subscription.enabled() || slot == null) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "failover can be set only for a disabled subscription that has a slot");
        }
        run.session().block().requireNoBlock("ALTER SUBSCRIPTION ... SET (failover)");
        SubscriptionCommands.overReplicationLink(
                subscription, run.environment()::checkCancelled, link -> link.setFailover(slot));
    }

    private Subscription renamed(Subscription old, String name) {
        run.transaction().lockSubscription(name);
        SubscriptionCommands.requireFree(name, run.transaction().catalog());
        return old.withName(name);
    }

    private static List<String> publications(Subscription old, SubscriptionCommand.ChangePublications command) {
        List<String> listed = Membership.distinct(command.publications());
        if (command.change() == SubscriptionCommand.Change.SET) {
            return listed;
        }
        List<String> publications = new ArrayList<>(old.publications());
        for (String name : listed) {
            if (command.change() == SubscriptionCommand.Change.DROP) {
                if (!publications.remove(name)) {
                    throw SqlState.INVALID_OBJECT_DEFINITION.error("publication \"%s\" is not in %s", name, old);
                }
            } else if (publications.contains(name)) {
                throw SqlState.DUPLICATE_OBJECT.error("publication \"%s\" is already in %s", name, old);
            } else {
                publications.add(name);
            }
        }
        if (publications.isEmpty()) {
            throw SqlState.INVALID_OBJECT_DEFINITION.error("cannot drop all the publications from a subscription");
        }
        return publications;
    }
}
