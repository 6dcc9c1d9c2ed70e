package io.skein.core.function.row;

import io.skein.core.function.CallSite;
import io.skein.core.function.TableFunction;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.array.PackedValue;
import io.skein.core.type.row.RowType;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.function.Function;

/** Makes a function of several columns return each of its rows as one value, as it does outside FROM. */
public record PackedRows(TableFunction function) implements Function<CallSite, TableFunction.Generator> {
    public static TableFunction of(TableFunction function) {
        RowType type = RowType.anonymous(
                function.columns().stream().map(TableFunction.Column::name).toList(),
                function.columns().stream().map(TableFunction.Column::type).toList());
        return new TableFunction(
                function.signature(),
                List.of(new TableFunction.Column(function.signature().name(), type)),
                function.volatility(),
                function.strict(),
                new PackedRows(function),
                function.properties());
    }

    @Override
    public TableFunction.Generator apply(CallSite site) {
        TableFunction.Generator rows = function.generators().apply(site);
        Vector[] columns = function.columns().stream()
                .map(column -> Vector.of(column.type()))
                .toArray(Vector[]::new);
        TextBuffer packed = new TextBuffer();
        return new TableFunction.Generator() {
            @Override
            public void start(Vector[] arguments, int row) {
                rows.start(arguments, row);
            }

            @Override
            public int produce(Vector[] results, int at, int most) {
                for (Vector column : columns) {
                    column.reset(most);
                }
                int count = rows.produce(columns, 0, most);
                for (int row = 0; row < count; row++) {
                    packed.clear();
                    for (Vector column : columns) {
                        PackedValue.append(column, row, packed);
                    }
                    packed.copyTo((BytesVector) results[0], at + row);
                }
                return count;
            }
        };
    }
}
