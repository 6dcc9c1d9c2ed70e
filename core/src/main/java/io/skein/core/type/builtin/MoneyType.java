package io.skein.core.type.builtin;

import io.skein.core.error.SqlState;
import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.value.BadInput;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.sql.Types;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code money}: a number of cents, which is written as the C locale has it, such as {@code -$1,234.50}. */
public final class MoneyType extends SqlType {
    public static final SqlType MONEY = new MoneyType();

    /** The digits after the point. */
    public static final int SCALE = 2;

    public static final long CENTS_PER_DOLLAR = 100;

    /** A minus may stand on either side, and an opening parenthesis means the same. */
    private static final Pattern SYNTAX = Pattern.compile("""
            \\s*+ \\$?+ \\s*+ (?<before> [-+(]?+ ) \\s*+ \\$?+ \\s*+
            (?<whole> [\\d,]*+ ) (?: \\. (?<fraction> (?: ,*+\\d ){0,2}+ ,*+ ) (?<excess> \\d*+ ) )?+
            (?<after> [-+)$\\s]*+ )""", Pattern.COMMENTS);

    private static final List<JavaForm<?>> FORMS = List.of(
            JavaForm.ofLongs(
                    BigDecimal.class,
                    MoneyType::amount,
                    amount -> amount.movePointRight(SCALE).longValueExact()),
            new JavaForm<>(
                    Double.class,
                    (source, row) -> amount(((LongVector) source).values()[row]).doubleValue(),
                    null));

    private MoneyType() {
        super(TypeIdentity.builtIn(790, 791, "money"), TypeCategory.NUMBER, Layout.LONG);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((LongVector) target).values()[row] = parse(Utf8.decode(data, start, length));
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        long cents = ((LongVector) source).values()[row];
        printThousands(Math.abs(cents / CENTS_PER_DOLLAR), out.append(cents < 0 ? "-$" : "$"));
        out.append('.').appendMagnitude(cents % CENTS_PER_DOLLAR, SCALE);
    }

    @Override
    public boolean isCurrency() {
        return true;
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.unlimited(Types.DOUBLE, Double.class);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }

    private static BigDecimal amount(long cents) {
        return BigDecimal.valueOf(cents, SCALE);
    }

    private long parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            throw BadInput.syntax(this, text);
        }
        String fraction =
                Objects.requireNonNullElse(parts.group("fraction"), "").replace(",", "") + "00";
        String excess = Objects.requireNonNullElse(parts.group("excess"), "") + "0";
        boolean negative =
                parts.group("before").matches("[-(]") || parts.group("after").contains("-");
        String cents = (negative ? "-" : "") + parts.group("whole").replace(",", "") + fraction.substring(0, SCALE);
        try {
            return Math.addExact(Long.parseLong(cents), excess.charAt(0) < '5' ? 0 : negative ? -1 : 1);
        } catch (NumberFormatException | ArithmeticException overflow) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("value \"%s\" is out of range for type money", text);
        }
    }

    private static void printThousands(long dollars, TextBuffer out) {
        if (dollars < 1000) {
            out.appendNumber(dollars);
        } else {
            printThousands(dollars / 1000, out);
            out.append(',').appendMagnitude(dollars % 1000, 3);
        }
    }
}
