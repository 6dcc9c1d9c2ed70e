package io.skein.core.catalog;

import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A subscription as the log and checkpoints hold it. */
public final class SubscriptionFormat {
    /** There is a list of names for each of these, but in format 1 only for the first two. */
    private static final List<Mirror.State> UNIDENTIFIED_STATES =
            List.of(Mirror.State.READY, Mirror.State.COPYING, Mirror.State.STALE);

    private SubscriptionFormat() {}

    public static void write(Subscription subscription, RecordWriter out) {
        out.number(subscription.id())
                .text(subscription.name())
                .text(subscription.connection())
                .list(subscription.publications(), out::text)
                .constant(subscription.streaming())
                .optional(
                        subscription.slot(),
                        slot -> out.text(slot.name()).flag(slot.temporary()).flag(slot.failover()))
                .flag(subscription.enabled())
                .list(subscription.skips(), out::number);
        for (Mirror.State state : UNIDENTIFIED_STATES) {
            writeUnidentified(subscription.mirror(), state, out);
        }
        MirrorFormat.write(subscription.mirror(), out);
    }

    public static Subscription read(RecordReader in) {
        return new Subscription(
                in.number(),
                in.text(),
                in.text(),
                in.list(in::text),
                in.constant(Subscription.Streaming.class),
                in.optional(() -> new Subscription.Slot(in.text(), in.flag(), in.version() > 1 && in.flag())),
                in.flag(),
                readSkips(in),
                readMirror(in));
    }

    private static void writeUnidentified(Mirror mirror, Mirror.State state, RecordWriter out) {
        List<Map.Entry<QualifiedName, Mirror.Table>> tables = mirror.unidentified().entrySet().stream()
                .filter(table -> table.getValue().state() == state)
                .toList();
        out.list(tables, table -> {
            CatalogFormat.writeName(table.getKey(), out);
            out.number(table.getValue().id());
        });
    }

    /** Format 1 has one position, which may be {@link Lsn#NONE}. */
    private static List<Long> readSkips(RecordReader in) {
        return in.version() == 1 ? Lists.without(List.of(in.number()), skip -> skip == Lsn.NONE) : in.list(in::number);
    }

    private static Mirror readMirror(RecordReader in) {
        Map<QualifiedName, Mirror.Table> unidentified = new HashMap<>();
        for (Mirror.State state : in.version() == 1 ? UNIDENTIFIED_STATES.subList(0, 2) : UNIDENTIFIED_STATES) {
            in.repeat(() -> unidentified.put(CatalogFormat.readName(in), new Mirror.Table(in.number(), state)));
        }
        return in.version() == 1
                ? new Mirror(PublishedSchema.EMPTY, Map.of(), Map.of(), unidentified)
                : MirrorFormat.read(in, unidentified);
    }
}
