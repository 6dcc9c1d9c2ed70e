package io.skein.exec.command.subscription;

import static io.skein.exec.command.subscription.SubscriptionOptions.COPY_DATA;
import static io.skein.exec.command.subscription.SubscriptionOptions.CREATE_SLOT;
import static io.skein.exec.command.subscription.SubscriptionOptions.ENABLED;
import static io.skein.exec.command.subscription.SubscriptionOptions.FAILOVER;
import static io.skein.exec.command.subscription.SubscriptionOptions.SLOT_NAME;
import static io.skein.exec.command.subscription.SubscriptionOptions.STREAMING;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Store;
import io.skein.exec.command.ddl.Lookup;
import io.skein.exec.command.ddl.Workspace;
import io.skein.exec.replication.PublisherCall;
import io.skein.exec.replication.Subscriptions;
import io.skein.exec.replication.publisher.ReplicationLink;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.StatementResult;
import io.skein.exec.session.StatementRun;
import io.skein.exec.session.TransactionBlock;
import io.skein.planner.sql.syntax.SubscriptionCommand;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** CREATE and DROP SUBSCRIPTION. Both act on the publisher, which no rollback could undo, so they commit by themselves. */
public final class SubscriptionCommands {
    private final StatementRun run;
    private final TransactionBlock block;
    private final Subscriptions subscriptions;
    private final Membership membership;
    private final Lookup lookup;

    public SubscriptionCommands(Arguments arguments, StatementRun run) {
        this.run = run;
        this.block = run.session().block();
        this.subscriptions = run.session().instance().subscriptions();
        this.membership = new Membership(arguments, run);
        this.lookup = new Lookup(new Workspace(run, arguments));
    }

    public StatementResult run(SubscriptionCommand command) {
        block.requireWritable();
        run.transaction().lockSubscription(command.name().name());
        if (command instanceof SubscriptionCommand.Create create) {
            create(create);
        } else if (command instanceof SubscriptionCommand.Drop drop) {
            drop(drop);
        } else {
            new SubscriptionAlteration(membership, lookup, run).alter(command);
        }
        return StatementResult.ofWarnings(membership.warnings());
    }

    static void requireFree(String name, Catalog catalog) {
        if (catalog.subscription(name).isPresent()) {
            throw SqlState.DUPLICATE_OBJECT.error("subscription \"%s\" already exists", name);
        }
    }

    private void create(SubscriptionCommand.Create command) {
        SubscriptionOptions options = new SubscriptionOptions(
                command.options(), STREAMING, COPY_DATA, SLOT_NAME, CREATE_SLOT, ENABLED, FAILOVER);
        Subscription empty = define(command, options);
        block.requireNoBlock("CREATE SUBSCRIPTION");
        requireFree(empty.name(), run.transaction().catalog());
        Subscription subscription = membership.refreshed(empty, options.isOn(COPY_DATA));
        run.transaction().define(subscription);
        Subscription.Slot slot = subscription.slot();
        if (slot != null && !slot.temporary() && options.isOn(CREATE_SLOT)) {
            commitWithSlot(subscription, slot);
        } else {
            // A role that may not replicate is told so now, and not only in the view.
            overReplicationLink(subscription, link -> {
                if (slot != null && slot.failover()) {
                    link.setFailover(slot);
                }
            });
            block.commit();
        }
        subscriptions.restart(subscription.id());
        if (slot != null && slot.temporary()) {
            subscriptions.awaitConnection(subscription.id(), run.environment()::checkCancelled);
        }
    }

    private Subscription define(SubscriptionCommand.Create command, SubscriptionOptions options) {
        Store database = run.transaction().database();
        String name = command.name().name();
        Subscription.Slot slot =
                options.slot(new Subscription.Slot(name, options.isOn(CREATE_SLOT) && !database.isDurable()));
        if (slot == null && (options.isOn(ENABLED) || options.isOn(CREATE_SLOT))) {
            throw SqlState.SYNTAX_ERROR.error(
                    "a subscription with slot_name = NONE must also set enabled = false and create_slot = false");
        }
        return new Subscription(
                database.newId(),
                name,
                membership.checked(command.connection()),
                Membership.distinct(command.publications()),
                options.streaming(),
                slot,
                options.isOn(ENABLED),
                List.of(),
                Mirror.EMPTY);
    }

    /** A slot that no subscription knows of would make the publisher keep its log for ever. */
    private void commitWithSlot(Subscription subscription, Subscription.Slot slot) {
        AtomicBoolean created = new AtomicBoolean();
        try {
            overReplicationLink(subscription, link -> {
                link.requireSupport(slot);
                link.createSlot(slot);
                created.set(true);
            });
            block.commit();
        } catch (SqlError failure) {
            if (created.get()) {
                dropIfReachable(subscription, slot.name(), () -> {});
            }
            throw failure;
        }
    }

    private void drop(SubscriptionCommand.Drop command) {
        Catalog catalog = run.transaction().catalog();
        if (command.ifExists() && catalog.subscription(command.name().name()).isEmpty()) {
            return;
        }
        Subscription subscription = Subscriptions.named(command.name().name(), catalog);
        Subscription.Slot slot = subscription.slot();
        block.requireNoBlock("DROP SUBSCRIPTION");
        String temporarySlot = subscriptions.stop(subscription.id());
        try {
            if (slot != null && !slot.temporary()) {
                dropSlot(subscription, slot.name());
            } else if (temporarySlot != null) {
                // It goes by itself, but only once the publisher has noticed that its connection has ended.
                dropIfReachable(subscription, temporarySlot, run.environment()::checkCancelled);
            }
            run.transaction().drop(subscription);
            block.commit();
        } finally {
            subscriptions.restart(subscription.id());
        }
    }

    private void dropSlot(Subscription subscription, String slot) {
        try {
            overReplicationLink(subscription, link -> link.dropSlot(slot));
        } catch (SqlError failure) {
            throw failure.state() != SqlState.CONNECTION_BROKEN
                    ? failure
                    : failure.in("to leave slot \"" + slot
                            + "\" behind, first DISABLE the subscription and SET (slot_name = NONE)");
        }
    }

    private static void dropIfReachable(Subscription subscription, String slot, Runnable checkCancelled) {
        try {
            overReplicationLink(subscription, checkCancelled, link -> link.dropSlot(slot));
        } catch (SqlError failure) {
            System.getLogger(SubscriptionCommands.class.getName())
                    .log(System.Logger.Level.DEBUG, "could not drop slot " + slot, failure);
        }
    }

    private void overReplicationLink(Subscription subscription, Consumer<ReplicationLink> work) {
        overReplicationLink(subscription, run.environment()::checkCancelled, work);
    }

    static void overReplicationLink(
            Subscription subscription, Runnable checkCancelled, Consumer<ReplicationLink> work) {
        PublisherCall.run(subscription, checkCancelled, publisher -> {
            try (ReplicationLink link = publisher.replication()) {
                work.accept(link);
                return link;
            }
        });
    }
}
