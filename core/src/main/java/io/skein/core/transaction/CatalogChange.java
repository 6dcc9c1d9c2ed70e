package io.skein.core.transaction;

import io.skein.core.catalog.Comments;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.ReplicaProgress;
import io.skein.core.catalog.Subscription;
import org.jspecify.annotations.Nullable;

/** One step of DDL. A transaction's steps apply to whatever others have committed, since its locks rule out conflicts. */
sealed interface CatalogChange {
    Contents applyTo(Contents contents);

    /** The id of the relation that it concerns, or 0. */
    default long relationId() {
        return 0;
    }

    record CreateSchema(String name) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.with(contents.catalog().withSchema(name));
        }
    }

    record DropSchema(String name) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.with(contents.catalog().withoutSchema(name));
        }
    }

    /** Adds or replaces a definition. */
    record Define(Relation relation) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.with(contents.catalog().with(relation));
        }

        @Override
        public long relationId() {
            return relation.id();
        }
    }

    record Drop(long relationId) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return new Contents(
                    contents.catalog().without(relationId),
                    contents.tables().without(relationId),
                    contents.sequences().without(relationId),
                    contents.positions());
        }
    }

    /** Sets a comment, or with no text removes it. */
    record Describe(Comments.Subject subject, @Nullable String text) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.with(contents.catalog().withComment(subject, text));
        }

        @Override
        public long relationId() {
            return subject.owner();
        }
    }

    /** Gives a table new storage that has no rows. */
    record EmptyTable(long relationId, SharedTable table) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.withTables(contents.tables().with(relationId, table));
        }
    }

    record StartSequence(long relationId, SequenceCounter counter) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.withSequences(contents.sequences().with(relationId, counter));
        }
    }

    /** Adds or replaces a subscription. */
    record Subscribe(Subscription subscription) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.with(contents.catalog().with(subscription));
        }
    }

    record Unsubscribe(long subscriptionId) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.with(contents.catalog().withoutSubscription(subscriptionId))
                    .withPositions(contents.positions().without(subscriptionId));
        }
    }

    /** Moves a subscription's position. The catalog stays the same, and so do the plans that are cached for it. */
    record Advance(long subscriptionId, ReplicaProgress progress) implements CatalogChange {
        @Override
        public Contents applyTo(Contents contents) {
            return contents.withPositions(contents.positions().with(subscriptionId, progress));
        }
    }
}
