package io.skein.exec.replication.drift;

import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedRelation.Column;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.PublishedType.Composite;
import io.skein.core.catalog.PublishedType.Enumeration;
import io.skein.core.catalog.PublishedType.Label;
import io.skein.core.catalog.TableDefinition;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Finds what has happened to the columns of one table, and to their types. */
final class ColumnComparison {
    private final Mirror before;
    private final PublishedSchema now;
    private final Mirror.Table mirrored;
    private final TableDefinition local;
    private final Findings findings;

    ColumnComparison(
            Mirror before, PublishedSchema now, Mirror.Table mirrored, TableDefinition local, Findings findings) {
        this.before = before;
        this.now = now;
        this.mirrored = mirrored;
        this.local = local;
        this.findings = findings;
    }

    void compare(PublishedRelation old, PublishedRelation table) {
        List<Column> added = onlyIn(table, old);
        List<Column> dropped = onlyIn(old, table);
        added.forEach(column -> added(column, old));
        dropped.forEach(column -> findings.inPlace(named(column) + " was dropped"));
        // The stream gives a table's columns by position alone, which is certain only while their count moves one way.
        boolean passing = table.highestColumn() > old.highestColumn() + added.size()
                && !Objects.requireNonNull(table.membership()).columnList();
        if (dropped.isEmpty() ? passing && !added.isEmpty() : passing || !added.isEmpty()) {
            findings.copy("columns were both added and dropped");
        }
        for (Column column : table.columns()) {
            old.column(column.number()).ifPresent(was -> {
                compareNames(was, column, table);
                compareTypes(was, column);
            });
        }
    }

    private void added(Column column, PublishedRelation old) {
        if (column.number() <= old.highestColumn()) {
            findings.copy(named(column) + " came to be published");
        } else if (column.olderValuesDiffer()) {
            findings.copy(named(column) + " was added, and its partitions differ in its value");
        } else if (local.positionOf(column.name()) >= 0) {
            findings.copy(named(column) + " was added under a name that was in use");
        } else {
            findings.inPlace(named(column) + " was added");
            compareDefinitions(column.type(), column, true);
        }
    }

    /** Local indexes and views go with a name, so where a name passes to another column, the values move instead. */
    private void compareNames(Column old, Column column, PublishedRelation table) {
        if (old.name().equals(column.name())) {
            return;
        }
        String change = "%s was renamed to \"%s\"".formatted(named(old), column.name());
        if (local.positionOf(column.name()) >= 0
                || table.columns().stream().anyMatch(other -> other.name().equals(old.name()))) {
            findings.copy(change + ", and one of the names passed between columns");
        } else {
            findings.inPlace(change);
        }
    }

    private void compareTypes(Column old, Column column) {
        if (!Objects.equals(old.collation(), column.collation())) {
            findings.copy("the collation of " + named(column) + " changed");
        } else if (old.type() == column.type() && old.modifier() == column.modifier()) {
            compareDefinitions(column.type(), old, true);
        } else if (Widening.keepsValues(old, column)) {
            findings.inPlace(named(column) + " was widened");
        } else {
            findings.copy("the type of " + named(column) + " changed");
        }
    }

    /** Compares a type of the column, which is its outermost type or one that this is built from. */
    private void compareDefinitions(long oid, Column column, boolean outermost) {
        PublishedType old = before.schema().types().get(oid);
        PublishedType type = now.type(oid);
        if (old == null) {
            // Labels and fields may have changed their meaning since the stream's values were written.
            if (type.shape() instanceof Enumeration || type.shape() instanceof Composite) {
                findings.copy("type \"%s\" is new".formatted(type.name()));
            }
        } else if (old.shape() instanceof Enumeration was && type.shape() instanceof Enumeration is) {
            compareLabels(type, was, is, outermost && holdsMirroredType(column));
        } else if (!old.shape().equals(type.shape())) {
            findings.copy("type \"%s\" was altered".formatted(type.name()));
        }
        if (old != null && !old.name().equals(type.name())) {
            findings.inPlace("type \"%s\" was renamed to \"%s\"".formatted(old.name(), type.name()));
        }
        type.parts().forEach(part -> compareDefinitions(part, column, false));
    }

    /** The stream sends a label's text, which is ambiguous once that text has passed to another label. */
    private void compareLabels(PublishedType type, Enumeration old, Enumeration enumeration, boolean renamesReachRows) {
        Map<String, Long> owners = enumeration.labels().stream().collect(Collectors.toMap(Label::text, Label::oid));
        for (Label label : old.labels()) {
            Long owner = owners.get(label.text());
            if (!Objects.equals(owner, label.oid())) {
                String change = "label \"%s\" of type \"%s\" was renamed".formatted(label.text(), type.name());
                if (owner == null && renamesReachRows) {
                    findings.inPlace(change);
                } else {
                    findings.copy(change);
                }
            }
        }
        // One of two labels may have held the other's text for a while. The catalog does not show that, even of new
        // ones.
        long touched = enumeration.labels().stream()
                .filter(label -> !old.labels().contains(label))
                .count();
        if (touched > 1) {
            findings.copy("several labels of type \"%s\" changed".formatted(type.name()));
        }
        if (enumeration.labels().size() > old.labels().size()) {
            findings.inPlace("type \"%s\" gained a label".formatted(type.name()));
        }
    }

    /** A column of the user's may hold an enum's labels as text, or in a type of the user's. */
    private boolean holdsMirroredType(Column column) {
        int position = local.positionOf(column.name());
        return position >= 0
                && mirrored.madeColumns().contains(local.columns().get(position).id())
                && before.types().containsKey(column.type());
    }

    private static List<Column> onlyIn(PublishedRelation table, PublishedRelation other) {
        return table.columns().stream()
                .filter(column -> other.column(column.number()).isEmpty())
                .toList();
    }

    private static String named(Column column) {
        return "column \"" + column.name() + "\"";
    }
}
