package io.skein.it.generated;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A piece of a query: text and smaller pieces, and the simpler pieces that may stand in its place. */
final class Sql {
    static final Sql NOTHING = of();

    private final List<Object> parts;
    private final List<Sql> substitutes;
    private final List<String> otherValues;

    private Sql(List<Object> parts, List<Sql> substitutes, List<String> otherValues) {
        this.parts = parts;
        this.substitutes = substitutes;
        this.otherValues = otherValues;
    }

    /** One of these literals. A statement that is run again may have another of them. */
    static Sql literal(Dice dice, List<String> values) {
        return new Sql(List.of(dice.pick(values)), List.of(), values);
    }

    static Sql of(Object... parts) {
        return new Sql(List.of(parts), List.of(), List.of());
    }

    /** A clause that a simpler query may go without. */
    static Sql optional(Object... parts) {
        return of(parts).or(List.of(NOTHING));
    }

    /** Any but the first may be left out, if they are optional. */
    static Sql list(String separator, List<Sql> items, boolean optional) {
        List<Object> parts = new ArrayList<>(items.subList(0, Math.min(1, items.size())));
        items.stream().skip(1).forEach(item -> parts.add(optional ? optional(separator, item) : of(separator, item)));
        return new Sql(parts, List.of(), List.of());
    }

    static Sql list(List<Sql> items) {
        return list(", ", items, false);
    }

    Sql or(List<Sql> simpler) {
        return new Sql(
                parts, Stream.concat(substitutes.stream(), simpler.stream()).toList(), otherValues);
    }

    List<Sql> substitutes() {
        return substitutes;
    }

    /** Replacements that give most literals other values, and leave the statement's shape as it is. */
    Map<Sql, Sql> withOtherValues(Dice dice) {
        Map<Sql, Sql> replaced = new IdentityHashMap<>();
        pieces(Map.of())
                .filter(piece -> !piece.otherValues.isEmpty() && dice.percent(70))
                .forEach(piece -> replaced.put(piece, of(dice.pick(piece.otherValues))));
        return replaced;
    }

    /** This and all pieces within it, outermost first, after some have been replaced. */
    Stream<Sql> pieces(Map<Sql, Sql> replaced) {
        if (replaced.containsKey(this)) {
            return replaced.get(this).pieces(replaced);
        }
        Stream<Sql> inner = parts.stream().filter(Sql.class::isInstance).map(Sql.class::cast);
        return Stream.concat(Stream.of(this), inner.flatMap(piece -> piece.pieces(replaced)));
    }

    /** A piece that stands in several places, as a grouping key does, is replaced in all of them. */
    String text(Map<Sql, Sql> replaced) {
        if (replaced.containsKey(this)) {
            return replaced.get(this).text(replaced);
        }
        return parts.stream()
                .map(part -> part instanceof Sql piece ? piece.text(replaced) : part.toString())
                .collect(Collectors.joining());
    }

    @Override
    public String toString() {
        return text(Map.of());
    }
}
