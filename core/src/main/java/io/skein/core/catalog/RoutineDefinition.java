package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A function in {@code LANGUAGE sql}. As in PostgreSQL, the names in its body are looked up when it is called.
 *
 * @param result of each row; null if it returns nothing, or if its output parameters say what it returns
 * @param body its statements
 * @param searchPath in place of the caller's, if it has one of its own
 */
public record RoutineDefinition(
        long id,
        QualifiedName name,
        List<Parameter> parameters,
        @Nullable TypePattern result,
        boolean returnsSet,
        String body,
        Behaviour behaviour,
        @Nullable List<String> searchPath)
        implements Relation {
    /** Which way a parameter's value goes. */
    public enum Mode {
        IN,
        OUT,
        INOUT,
        VARIADIC,
        /** It is a column of {@code RETURNS TABLE}. */
        TABLE
    }

    /** @param name empty if it has none */
    public record Parameter(
            String name,
            TypePattern type,
            Mode mode,
            @Nullable StoredSql defaultValue) {
        public boolean isInput() {
            return mode != Mode.OUT && mode != Mode.TABLE;
        }

        public boolean isOutput() {
            return mode != Mode.IN && mode != Mode.VARIADIC;
        }
    }

    /** How long it promises to give the same result for the same arguments. */
    public enum Constancy {
        IMMUTABLE,
        STABLE,
        VOLATILE
    }

    /** @param strict whether a NULL argument makes the result NULL */
    public record Behaviour(Constancy constancy, boolean strict) {}

    public List<Parameter> inputs() {
        return parameters.stream().filter(Parameter::isInput).toList();
    }

    public List<Parameter> outputs() {
        return parameters.stream().filter(Parameter::isOutput).toList();
    }

    public boolean returnsNothing() {
        return result == null && outputs().isEmpty();
    }

    /** What tells it from the other functions of its name. */
    public List<TypePattern> inputTypes() {
        return Lists.map(inputs(), Parameter::type);
    }

    @Override
    public List<SqlType> types() {
        return Lists.only(
                Stream.concat(parameters.stream().map(Parameter::type), Stream.ofNullable(result))
                        .toList(),
                SqlType.class);
    }

    @Override
    public List<Long> dependencies() {
        Stream<Long> inDefaults = parameters.stream()
                .flatMap(parameter -> Stream.ofNullable(parameter.defaultValue))
                .flatMap(value -> value.dependencies().stream());
        return Stream.concat(heldTypes().stream(), inDefaults).toList();
    }

    @Override
    public RoutineDefinition retyped(UnaryOperator<SqlType> change) {
        UnaryOperator<TypePattern> changed = pattern -> pattern instanceof SqlType type ? change.apply(type) : pattern;
        return new RoutineDefinition(
                id,
                name,
                Lists.map(
                        parameters,
                        each -> new Parameter(each.name, changed.apply(each.type), each.mode, each.defaultValue)),
                result == null ? null : changed.apply(result),
                returnsSet,
                body,
                behaviour,
                searchPath);
    }

    @Override
    public RoutineDefinition rewritten(UnaryOperator<StoredSql> change) {
        List<Parameter> changed = Lists.map(
                parameters,
                each -> each.defaultValue == null
                        ? each
                        : new Parameter(each.name, each.type, each.mode, change.apply(each.defaultValue)));
        return new RoutineDefinition(id, name, changed, result, returnsSet, body, behaviour, searchPath);
    }

    public RoutineDefinition withName(QualifiedName changed) {
        return new RoutineDefinition(id, changed, parameters, result, returnsSet, body, behaviour, searchPath);
    }
}
