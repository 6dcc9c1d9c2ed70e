package io.skein.exec.source.csv.cell;

import io.skein.core.type.value.Utf8;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the cells of one column show: how many there are of each kind, and the traits that any or all of them have. */
public final class ColumnProfile {
    /** With so many words, and more of them than values, the rest of the column need not be looked at. */
    private static final int SURELY_TEXT = 100;
    /** Amounts or dates with up to one stray in so many cells are a damaged column rather than text. */
    private static final int CELLS_PER_STRAY = 3;

    private static final int LONGEST_QUOTE = 60;

    final Conventions given;
    private final int contradictions;
    private final long[] counts = new long[Cell.Kind.values().length];
    private final Witness[] witnesses = new Witness[Integer.SIZE];
    private long cells;
    private int ofAny;
    private int ofAll = -1;
    private int currency;
    private boolean mixedCurrencies;
    private boolean surelyText;
    private boolean followsText;

    /** The first cell that had some trait, for an error to quote. */
    record Witness(String text, long line) {}

    /** A value that contradicts the given conventions counts as a word. */
    public ColumnProfile(Conventions given) {
        this.given = given;
        this.contradictions = (given.mark() == null ? 0 : given.mark().ruledOut.bit)
                | (given.order() == null ? 0 : given.order().ruledOut.bit);
    }

    public void add(Cell cell, long line) {
        if (cell.isAbsent()) {
            return;
        }
        surelyText = surelyText || settlesAsText(count(Cell.Kind.TEXT));
        Cell.Kind kind = surelyText ? Cell.Kind.TEXT : cell.kind();
        int traits = surelyText ? Trait.WORD.bit : cell.traits(kind);
        if ((traits & contradictions) != 0) {
            kind = Cell.Kind.TEXT;
            traits = Trait.WORD.bit;
        }
        cells++;
        counts[kind.ordinal()]++;
        for (int fresh = traits & ~ofAny; fresh != 0; fresh &= fresh - 1) {
            String text = Utf8.decode(cell.data, cell.start, Math.min(cell.length(), LONGEST_QUOTE));
            witnesses[Integer.numberOfTrailingZeros(fresh)] = new Witness(text, line);
        }
        ofAny |= traits;
        ofAll &= kind.isTyped() ? traits : -1;
        if (kind == Cell.Kind.NUMBER && cell.number.currency != 0) {
            addCurrency(cell.number.currency);
        }
    }

    /** An empty profile for cells further down the column, which can be appended later. */
    public ColumnProfile continuation() {
        ColumnProfile later = new ColumnProfile(given);
        later.surelyText = surelyText;
        later.followsText = surelyText;
        return later;
    }

    /**
     * Whether appending gives the same as adding the cells one by one. It may not if the column turns out to be text among
     * them, since from that cell on the others are not looked at.
     */
    public boolean canAppend(ColumnProfile later) {
        return later.followsText
                || !(later.surelyText || settlesAsText(count(Cell.Kind.TEXT) + later.count(Cell.Kind.TEXT)));
    }

    /** Adds the cells of a continuation, whose lines count from 0 at the given one. */
    public void append(ColumnProfile later, long firstLine) {
        cells += later.cells;
        Arrays.setAll(counts, kind -> counts[kind] + later.counts[kind]);
        for (int fresh = later.ofAny & ~ofAny; fresh != 0; fresh &= fresh - 1) {
            int trait = Integer.numberOfTrailingZeros(fresh);
            witnesses[trait] = new Witness(later.witnesses[trait].text, firstLine + later.witnesses[trait].line);
        }
        ofAny |= later.ofAny;
        ofAll &= later.ofAll;
        mixedCurrencies |= later.mixedCurrencies;
        if (later.hasCurrency()) {
            addCurrency(later.currency);
        }
    }

    public boolean isEmpty() {
        return cells == 0;
    }

    /** Whether there are numbers, dates or the like so far, and no words. */
    public boolean holdsNoWords() {
        return ofAll != -1 && !any(Trait.WORD);
    }

    /** The only decimal mark with which the column is one of numbers, if there is such. */
    public @Nullable DecimalMark markOfNumbers() {
        return areNumbers() ? provenMark() : null;
    }

    @Nullable
    DecimalMark provenMark() {
        boolean point = any(Trait.NOT_WITH_COMMA);
        return point == any(Trait.NOT_WITH_POINT) ? null : point ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    boolean any(Trait trait) {
        return trait.isIn(ofAny);
    }

    /** Whether all the numbers, dates or the like have it. */
    boolean all(Trait trait) {
        return trait.isIn(ofAll);
    }

    Witness first(Trait trait) {
        return witnesses[trait.ordinal()];
    }

    /** Whether all are of this kind, apart from those that stand in for a value. */
    boolean areAll(Cell.Kind kind) {
        long words = kind == Cell.Kind.NUMBER ? count(Cell.Kind.NUMBER_WORD) : 0;
        return count(kind) > 0 && count(kind) + words + count(Cell.Kind.PLACEHOLDER) == values();
    }

    /** Whether they are numbers, and lose nothing by being read as such. */
    boolean areNumbers() {
        boolean codes = !areAmounts() && (any(Trait.CODE) || all(Trait.EVEN_GROUPS) || all(Trait.ODD_SIGN));
        return areAll(Cell.Kind.NUMBER) && !mixedCurrencies && !codes && (hasCurrency() || !any(Trait.LEADING_ZERO));
    }

    /** Whether they have what codes do not: a fraction or a currency. */
    boolean areAmounts() {
        return any(Trait.FRACTION_AFTER_POINT) || any(Trait.FRACTION_AFTER_COMMA) || hasCurrency();
    }

    boolean hasCurrency() {
        return currency != 0;
    }

    /** The trait of the few cells that spoil a column of amounts or dates. Integers may be codes, and some codes have letters. */
    @Nullable
    Trait stray() {
        long dates = any(Trait.SHORT_YEAR) ? 0 : count(Cell.Kind.DATE);
        long measures = Math.max(areAmounts() ? count(Cell.Kind.NUMBER) : 0, dates);
        if (measures == 0 || (values() - measures) * CELLS_PER_STRAY > values()) {
            return null;
        }
        return any(Trait.WORD) ? Trait.WORD : measures == dates ? Trait.NUMBER : Trait.DATE;
    }

    private boolean settlesAsText(long words) {
        return words > Math.max(SURELY_TEXT, cells / 2);
    }

    private void addCurrency(int found) {
        mixedCurrencies |= hasCurrency() && currency != found;
        currency = found;
    }

    private long values() {
        return cells - count(Cell.Kind.EMPTY) - count(Cell.Kind.MISSING);
    }

    private long count(Cell.Kind kind) {
        return counts[kind.ordinal()];
    }
}
