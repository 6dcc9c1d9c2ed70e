package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keys as the messages of violated constraints give them. */
public final class KeyText {
    private static final int MOST_CHARACTERS = 200;

    private KeyText() {}

    /** Such as {@code (a, b)=(1, x)}. */
    public static String of(List<ColumnDefinition> columns, List<@Nullable Object> datums) {
        String names = columns.stream().map(ColumnDefinition::shownName).collect(Collectors.joining(", "));
        return "(" + names + ")=" + values(columns, datums);
    }

    /** Such as {@code (1, x)}. */
    public static String values(List<ColumnDefinition> columns, List<@Nullable Object> datums) {
        StringJoiner values = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < columns.size(); i++) {
            Object datum = datums.get(i);
            String text = datum == null
                    ? "null"
                    : TextForm.of(columns.get(i).type(), Zone.UTC).print(datum);
            values.add(text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "..." : text);
        }
        return values.toString();
    }
}
