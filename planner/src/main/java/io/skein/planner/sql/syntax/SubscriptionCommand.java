package io.skein.planner.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** CREATE, ALTER or DROP SUBSCRIPTION. */
public sealed interface SubscriptionCommand extends Statement {
    Identifier name();

    /** A connection string, which may hold a password and so does not print. */
    record Connection(String text) {
        @Override
        public String toString() {
            return "'***'";
        }
    }

    record Create(Identifier name, Connection connection, List<Identifier> publications, List<Option> options)
            implements SubscriptionCommand {}

    record Drop(Identifier name, boolean ifExists) implements SubscriptionCommand {}

    /** ENABLE or DISABLE. */
    record Enable(Identifier name, boolean enabled) implements SubscriptionCommand {}

    record Refresh(Identifier name, List<Option> options) implements SubscriptionCommand {}

    /** Without a table, it concerns them all. */
    record Resync(Identifier name, @Nullable WrittenName table) implements SubscriptionCommand {}

    record Skip(Identifier name, List<Option> options) implements SubscriptionCommand {}

    record SetOptions(Identifier name, List<Option> options) implements SubscriptionCommand {}

    record SetConnection(Identifier name, Connection connection) implements SubscriptionCommand {}

    record ChangePublications(Identifier name, Change change, List<Identifier> publications, List<Option> options)
            implements SubscriptionCommand {}

    record Rename(Identifier name, Identifier newName) implements SubscriptionCommand {}

    /** What a list of publications does to those that the subscription has. */
    enum Change {
        SET,
        ADD,
        DROP
    }
}
