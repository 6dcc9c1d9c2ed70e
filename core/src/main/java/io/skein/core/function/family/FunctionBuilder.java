package io.skein.core.function.family;

import io.skein.core.function.CallSite;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.TableFunction;
import io.skein.core.function.Volatility;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.TypePattern;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.Interval;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Numeric;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A function on its way into a family: first its traits, then one of the methods that take its body. */
public final class FunctionBuilder {
    private final Family family;
    private final Signature signature;
    private final Set<FunctionProperty> properties = EnumSet.noneOf(FunctionProperty.class);
    private Volatility volatility = Volatility.IMMUTABLE;
    private boolean strict = true;
    private boolean total;
    private int optional;
    private int strictArguments;
    private List<String> parameterNames = List.of();
    private List<TableFunction.Column> columns = List.of();

    FunctionBuilder(Family family, Signature signature) {
        this.family = family;
        this.signature = signature;
    }

    /** A body whose value may be NULL. */
    @FunctionalInterface
    public interface Body<T> {
        @Nullable
        T apply(Row row);
    }

    /** It raises no error, whatever the values. */
    public FunctionBuilder total() {
        total = true;
        return this;
    }

    public FunctionBuilder with(FunctionProperty... declared) {
        Collections.addAll(properties, declared);
        return this;
    }

    public FunctionBuilder volatility(Volatility value) {
        volatility = value;
        return this;
    }

    /** It depends on the statement's clock or settings. */
    public FunctionBuilder stable() {
        return volatility(Volatility.STABLE);
    }

    /** It is stable if this type is {@code timestamptz}, which brings the session's time zone in. */
    public FunctionBuilder stableIfZoned(SqlType type) {
        return type.kind() == TypeKind.TIMESTAMPTZ ? stable() : this;
    }

    /** Its body sees NULL arguments too. */
    public FunctionBuilder takingNulls() {
        strict = false;
        return this;
    }

    /** A NULL among so many first arguments makes the result NULL. A body for single rows sees NULL in the others. */
    public FunctionBuilder takingNullsAfter(int arguments) {
        strictArguments = arguments;
        return takingNulls();
    }

    /** A call may leave out so many arguments at the end; see {@link Row#has}. */
    public FunctionBuilder optional(int parameters) {
        optional = parameters;
        return this;
    }

    public FunctionBuilder parameterNames(String... names) {
        parameterNames = List.of(names);
        return this;
    }

    /** The columns of a table function, where they have names of their own. */
    public FunctionBuilder columns(TableFunction.Column... named) {
        columns = List.of(named);
        return this;
    }

    /** A kernel that keeps no state, and so serves every call site. */
    public void kernel(Kernel kernel) {
        kernels(site -> kernel);
    }

    public void kernels(Function<CallSite, Kernel> kernels) {
        addOverloads(
                overload -> new ScalarFunction(overload, volatility, strict, total, kernels, Set.copyOf(properties)));
    }

    /** A body that sets the result itself. */
    public void rows(Consumer<Row> body) {
        Consumer<Row> guarded = strictArguments == 0 ? body : row -> runUnlessNull(body, row);
        kernels(site -> Row.kernel(site, guarded));
    }

    public void tests(Predicate<Row> body) {
        rows(row -> row.setLong(body.test(row) ? 1 : 0));
    }

    public void longs(ToLongFunction<Row> body) {
        rows(row -> row.setLong(body.applyAsLong(row)));
    }

    public void doubles(ToDoubleFunction<Row> body) {
        rows(row -> row.setDouble(body.applyAsDouble(row)));
    }

    /** A body that needs only its one argument, which is laid out as a long, like the result. */
    public void ofLong(LongUnaryOperator body) {
        ofLongs((value, same) -> body.applyAsLong(value));
    }

    public void ofLongs(LongBinaryOperator body) {
        kernels(site -> NumberKernels.ofLongs(site.result(), body));
    }

    public void ofDouble(DoubleUnaryOperator body) {
        kernels(site -> NumberKernels.ofDouble(body));
    }

    /** With thousands of digits, one row takes longer than a batch of other values. */
    public void numerics(Body<Numeric> body) {
        rows(row -> {
            row.spend(Row.STEPS_PER_CHECK);
            row.result().set(row.index(), body.apply(row));
        });
    }

    public void intervals(Function<Row, Interval> body) {
        rows(row -> body.apply(row).write((BytesVector) row.result(), row.index()));
    }

    public void texts(Body<String> body) {
        rows(row -> row.setText(body.apply(row)));
    }

    /** A body that appends the result's bytes to an empty buffer. */
    public void bytes(BiConsumer<Row, TextBuffer> body) {
        rows(row -> {
            TextBuffer out = row.buffer();
            body.accept(row, out);
            row.setBytes(out);
        });
    }

    /** A body that adds the result's elements to an empty array. */
    public void arrays(BiConsumer<Row, ArrayValue.Builder> body) {
        rows(row -> {
            ArrayValue.Builder array = row.arrayBuilder();
            body.accept(row, array);
            row.setArray(array);
        });
    }

    public void generators(Function<CallSite, TableFunction.Generator> generators) {
        addOverloads(overload ->
                new TableFunction(overload, columns, volatility, strict, generators, Set.copyOf(properties)));
    }

    /** The body of a table function, which returns the rows for one row of arguments. */
    public void generates(Function<Row, GeneratedRows> body) {
        generators(site -> new RowGenerator(site, body));
    }

    private void runUnlessNull(Consumer<Row> body, Row row) {
        for (int argument = 0; argument < strictArguments; argument++) {
            if (row.isNull(argument)) {
                row.setNull();
                return;
            }
        }
        body.accept(row);
    }

    private void addOverloads(Function<Signature, SqlFunction> maker) {
        List<TypePattern> all = signature.parameters();
        for (String name : signature.name().split(" ", -1)) {
            for (int count = all.size() - optional; count <= all.size(); count++) {
                boolean whole = count == all.size();
                Signature overload =
                        new Signature(name, all.subList(0, count), whole && signature.variadic(), signature.result());
                family.add(maker.apply(overload), whole ? parameterNames : List.of());
            }
        }
    }
}
