package io.skein.exec.client.java;

import io.skein.core.function.CallSite;
import io.skein.core.function.Environment;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.Volatility;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import io.skein.core.type.zone.Zone;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a SQL function of the application's code. */
public final class LambdaFunction {
    private final String what;
    private final List<Class<?>> parameters;
    private final Function<Object[], ? extends @Nullable Object> code;

    private LambdaFunction(
            String name, List<Class<?>> parameters, Function<Object[], ? extends @Nullable Object> code) {
        this.what = "function \"" + name + '"';
        this.parameters = parameters;
        this.code = code;
    }

    /** Nothing is known of the code, so the function is volatile. It is strict, so the code never sees null. */
    public static ScalarFunction of(
            String name,
            List<Class<?>> parameters,
            Class<?> result,
            Function<Object[], ? extends @Nullable Object> code) {
        LambdaFunction function = new LambdaFunction(name, List.copyOf(parameters), code);
        List<TypePattern> types =
                parameters.stream().<TypePattern>map(function::parameterType).toList();
        Signature signature =
                new Signature(name, types, false, JavaClasses.requireTypeOf(result, "the result of " + function.what));
        return new ScalarFunction(signature, Volatility.STATEFUL, true, false, function::kernel);
    }

    private SqlType parameterType(Class<?> parameter) {
        return JavaClasses.requireTypeOf(parameter, "a parameter of " + what);
    }

    private Kernel kernel(CallSite site) {
        Environment environment = site.environment();
        ValueReader[] readers = new ValueReader[parameters.size()];
        // No parameter is read as the text of a moment, so the zone does not matter.
        Arrays.setAll(
                readers,
                i -> new ValueReader(
                        parameterType(parameters.get(i)),
                        parameters.get(i),
                        Zone.UTC,
                        "argument " + (i + 1) + " of " + what));
        ValueWriter writer = new ValueWriter(site.result(), "the result of " + what);
        Object[] values = new Object[readers.length];
        return (arguments, count, result) -> {
            for (int row = 0; row < count; row++) {
                // One call may take any time, so a whole batch of them may take too long.
                environment.checkCancelled();
                for (int i = 0; i < values.length; i++) {
                    values[i] = Objects.requireNonNull(readers[i].read(arguments[i], row));
                }
                writer.write(call(values), result, row);
            }
        };
    }

    private @Nullable Object call(Object[] values) {
        try {
            return code.apply(values);
        } catch (Throwable failure) {
            throw UserCode.failure(what, failure);
        }
    }
}
