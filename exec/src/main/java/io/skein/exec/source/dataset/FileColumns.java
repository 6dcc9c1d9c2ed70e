package io.skein.exec.source.dataset;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlState;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ExternalTable.Column;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of a set of files: those in the files, matched by name, then the keys of their folders, then their names. */
final class FileColumns {
    /** Each holds the values of those before it. */
    private static final List<List<SqlType>> WIDENINGS = List.of(
            List.of(BuiltinTypes.SMALLINT, BuiltinTypes.INTEGER, BuiltinTypes.BIGINT, BuiltinTypes.NUMERIC),
            List.of(BuiltinTypes.SMALLINT, BuiltinTypes.INTEGER, BuiltinTypes.DOUBLE),
            List.of(BuiltinTypes.DATE, BuiltinTypes.TIMESTAMP));

    private final Map<String, SqlType> types = new LinkedHashMap<>();
    private final List<Map<String, @Nullable String>> constants = new ArrayList<>();
    private final List<Column> columns;

    FileColumns(
            List<String> names, List<ExternalTable> files, boolean readsFolders, boolean showsNames, boolean unites) {
        Set<String> typed = new HashSet<>();
        for (int file = 0; file < files.size(); file++) {
            List<String> own = Lists.map(files.get(file).columns(), Column::name);
            if (Set.copyOf(own).size() < own.size() || (showsNames && own.contains("filename"))) {
                throw SqlState.DUPLICATE_COLUMN.error("\"%s\" would give two columns of one name", names.get(file));
            }
            if (file > 0 && !unites && !types.keySet().equals(Set.copyOf(own))) {
                throw SqlState.DATATYPE_MISMATCH.error(
                        "\"%s\" has the columns %s, but \"%s\" has %s; to read what a file lacks as NULL, add union_by_name => true",
                        names.get(file), own, names.get(0), types.keySet());
            }
            for (int position = 0; position < own.size(); position++) {
                Column column = files.get(file).columns().get(position);
                SqlType before = types.computeIfAbsent(column.name(), first -> column.type());
                if (!files.get(file).isUntyped(position)) {
                    types.put(
                            column.name(),
                            typed.add(column.name()) ? column.type() : common(before, column, names.get(file)));
                }
            }
            constants.add(readsFolders ? FolderKeys.in(names.get(file)) : new HashMap<>());
        }
        constants.stream()
                .flatMap(keys -> keys.keySet().stream())
                .forEach(key -> types.computeIfAbsent(
                        key,
                        absent -> FolderKeys.typeOf(constants.stream()
                                .flatMap(keys -> Stream.ofNullable(keys.get(key)))
                                .toList())));
        for (int file = 0; showsNames && file < files.size(); file++) {
            constants.get(file).put("filename", names.get(file));
            types.put("filename", BuiltinTypes.TEXT);
        }
        this.columns = types.entrySet().stream()
                .map(column -> new Column(column.getKey(), column.getValue()))
                .toList();
    }

    List<Column> all() {
        return columns;
    }

    /** The value of a column that a file does not store. */
    @Nullable
    Object constant(int file, int column) {
        String text = constants.get(file).get(columns.get(column).name());
        return text == null
                ? null
                : TextForm.of(columns.get(column).type(), Zone.UTC).parse(text);
    }

    private static SqlType common(SqlType before, Column column, String file) {
        if (before.equals(column.type())
                && before.fingerprint().equals(column.type().fingerprint())) {
            return before;
        }
        for (List<SqlType> chain : WIDENINGS) {
            int first = chain.indexOf(widened(before));
            int second = chain.indexOf(widened(column.type()));
            if (first >= 0 && second >= 0) {
                return chain.get(Math.max(first, second));
            }
        }
        throw SqlState.DATATYPE_MISMATCH.error(
                "column \"%s\" is of type %s in \"%s\", but %s in the files before it",
                column.name(), column.type(), file, before);
    }

    private static SqlType widened(SqlType type) {
        return type.equals(BuiltinTypes.REAL) ? BuiltinTypes.DOUBLE : type.withoutModifiers();
    }
}
