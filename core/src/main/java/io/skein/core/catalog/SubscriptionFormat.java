package io.skein.core.catalog;

import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import java.util.HashMap;
import java.util.Map;

/** A subscription as the log and checkpoints hold it. */
public final class SubscriptionFormat {
    private SubscriptionFormat() {}

    public static void write(Subscription subscription, RecordWriter out) {
        out.number(subscription.id())
                .text(subscription.name())
                .text(subscription.connection())
                .list(subscription.publications(), out::text)
                .constant(subscription.streaming())
                .optional(subscription.slot(), slot -> out.text(slot.name()).flag(slot.temporary()))
                .flag(subscription.enabled())
                .number(subscription.skip());
        writeTables(subscription.tables(), out);
        writeTables(subscription.awaitingCopy(), out);
    }

    public static Subscription read(RecordReader in) {
        return new Subscription(
                in.number(),
                in.text(),
                in.text(),
                in.list(in::text),
                in.constant(Subscription.Streaming.class),
                in.optional(() -> new Subscription.Slot(in.text(), in.flag())),
                in.flag(),
                in.number(),
                readTables(in),
                readTables(in));
    }

    private static void writeTables(Map<QualifiedName, Long> tables, RecordWriter out) {
        out.list(tables.entrySet(), table -> {
            CatalogFormat.writeName(table.getKey(), out);
            out.number(table.getValue());
        });
    }

    private static Map<QualifiedName, Long> readTables(RecordReader in) {
        Map<QualifiedName, Long> tables = new HashMap<>();
        in.repeat(() -> tables.put(CatalogFormat.readName(in), in.number()));
        return Map.copyOf(tables);
    }
}
