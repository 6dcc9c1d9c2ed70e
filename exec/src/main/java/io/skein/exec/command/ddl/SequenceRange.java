package io.skein.exec.command.ddl;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.IntegerText;
import io.skein.planner.sql.syntax.Option;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that a sequence runs through, as its options describe them. */
record SequenceRange(SqlType type, long start, long increment, long minimum, long maximum, boolean cycle) {

    SequenceRange {
        if (increment == 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("INCREMENT must not be zero");
        }
        if (minimum >= maximum) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "MINVALUE (%d) must be less than MAXVALUE (%d)", minimum, maximum);
        }
        requireWithin("START", start, minimum, maximum);
    }

    static SequenceRange of(SequenceDefinition sequence) {
        return new SequenceRange(
                sequence.type(),
                sequence.start(),
                sequence.increment(),
                sequence.minimum(),
                sequence.maximum(),
                sequence.cycle());
    }

    static SequenceRange of(SqlType type, List<Option> options) {
        return changed(null, type, options);
    }

    /** The range after some options. What they leave out stays as it was, or takes its default in a new sequence. */
    static SequenceRange changed(@Nullable SequenceRange old, SqlType type, List<Option> options) {
        Map<String, Option> given = OptionList.byName(options);
        // A session takes no values ahead of their use, so CACHE is only checked.
        requireWithin("CACHE", number(given.get("cache"), 1), 1, Long.MAX_VALUE);
        long greatest = greatest(type);
        long increment = number(given.get("increment"), old == null ? 1 : old.increment);
        long minimum = number(given.get("minvalue"), increment > 0 ? 1 : -greatest - 1);
        long maximum = number(given.get("maxvalue"), increment > 0 ? greatest : -1);
        if (old != null) {
            // An end that was the old type's becomes the new type's.
            long oldGreatest = greatest(old.type);
            long keptMinimum = old.minimum == -oldGreatest - 1 ? -greatest - 1 : old.minimum;
            long keptMaximum = old.maximum == oldGreatest ? greatest : old.maximum;
            minimum = given.containsKey("minvalue") ? minimum : keptMinimum;
            maximum = given.containsKey("maxvalue") ? maximum : keptMaximum;
        }
        requireWithin("MINVALUE", minimum, -greatest - 1, greatest);
        requireWithin("MAXVALUE", maximum, -greatest - 1, greatest);
        long start = number(given.get("start"), old != null ? old.start : increment > 0 ? minimum : maximum);
        Option cycle = given.get("cycle");
        return new SequenceRange(
                type,
                start,
                increment,
                minimum,
                maximum,
                cycle == null ? old != null && old.cycle : OptionList.isOn(cycle));
    }

    /** The range of an identity column that changes its type. Format version 1 gave every sequence the type bigint. */
    SequenceRange retyped(SqlType from, SqlType to) {
        return changed(new SequenceRange(from, start, increment, minimum, maximum, cycle), to, List.of());
    }

    /** The value that RESTART asks for. */
    long restartValue(Option restart) {
        long value = number(restart, start);
        requireHolds(value);
        return value;
    }

    /** Fails if the value that a sequence has reached lies outside. */
    void requireHolds(long position) {
        requireWithin("RESTART", position, minimum, maximum);
    }

    SequenceDefinition define(long id, QualifiedName name, long ownerTable, int ownerColumn) {
        return new SequenceDefinition(
                id, name, type, start, increment, minimum, maximum, cycle, ownerTable, ownerColumn);
    }

    private static long greatest(SqlType type) {
        return switch (type.isBuiltIn() ? type.kind() : TypeKind.OTHER) {
            case SMALLINT -> Short.MAX_VALUE;
            case INTEGER -> Integer.MAX_VALUE;
            case BIGINT -> Long.MAX_VALUE;
            default ->
                throw SqlState.INVALID_PARAMETER_VALUE.error(
                        "the type of a sequence or identity column must be smallint, integer or bigint");
        };
    }

    private static long number(@Nullable Option option, long otherwise) {
        String text = option == null ? null : option.value();
        return text == null ? otherwise : IntegerText.parse(text, TypeKind.BIGINT);
    }

    private static void requireWithin(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("%s (%d) must be from %d to %d", option, value, least, most);
        }
    }
}
