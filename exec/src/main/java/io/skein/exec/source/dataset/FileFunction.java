package io.skein.exec.source.dataset;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.source.ExternalFunction;
import io.skein.core.source.ExternalTable;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.exec.source.file.FileAccess;
import io.skein.exec.source.file.InputFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The table function of a format in one database. It remembers its latest calls, so that each file is examined once. */
public final class FileFunction implements ExternalFunction {
    private static final int REMEMBERED = 32;

    private final FileFormat format;
    private final FileAccess access;
    private final Map<Call, ExternalTable> tables = new ConcurrentHashMap<>();

    private record Call(List<String> patterns, Map<String, String> options) {}

    public FileFunction(FileFormat format, FileAccess access) {
        this.format = format;
        this.access = access;
    }

    @Override
    public ExternalTable bind(
            List<Expr.Constant> positional, Map<String, Expr.Constant> named, Runnable checkCancelled) {
        if (positional.size() != 1) {
            throw SqlState.UNDEFINED_FUNCTION.error(
                    "%1$s takes a file's name and then named options, as in %1$s('a%2$s', filename => true)",
                    format.function(), format.endings().get(0));
        }
        Map<String, String> options = new HashMap<>();
        named.forEach((name, value) -> options.put(name, text(value.type(), value.value())));
        Expr.Constant first = positional.get(0);
        SqlType element = first.type().element();
        Call call = new Call(
                (element != null && first.value() instanceof Bytes array)
                        ? Lists.map(ArrayValue.elements(element, array), each -> text(element, each))
                        : List.of(text(first.type(), first.value())),
                options);
        ExternalTable table = tables.get(call);
        if (table == null || !table.isCurrent()) {
            table = open(call, checkCancelled);
            if (tables.size() >= REMEMBERED) {
                tables.clear();
            }
            tables.put(call, table);
        }
        return table;
    }

    private ExternalTable open(Call call, Runnable checkCancelled) {
        Map<String, String> options = new HashMap<>(call.options);
        boolean showsNames = flag(options.remove("filename"));
        boolean unites = flag(options.remove("union_by_name"));
        Supplier<List<String>> search = () -> new FileSearch(access, format.endings()).find(call.patterns);
        List<String> names = search.get();
        List<ExternalTable> files = Lists.map(names, name -> {
            checkCancelled.run();
            return format.open(InputFile.of(name, access, format.function()), options, checkCancelled);
        });
        boolean single = names.size() == 1 && names.equals(call.patterns);
        return (single && !showsNames)
                ? files.get(0)
                : new FileSet(names, files, new FileColumns(names, files, !single, showsNames, unites), search);
    }

    private static boolean flag(@Nullable String value) {
        return value != null
                && TextForm.of(BuiltinTypes.BOOLEAN, Zone.UTC).parse(value).equals(1L);
    }

    private String text(SqlType type, @Nullable Object value) {
        if (value == null) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("an argument of %s cannot be NULL", format.function());
        }
        return TextForm.of(type, Zone.UTC).print(value);
    }
}
