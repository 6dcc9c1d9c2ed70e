package io.skein.core.function.general;

import static io.skein.core.function.family.Conversion.Context.ASSIGNMENT;
import static io.skein.core.function.family.Conversion.Context.IMPLICIT;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.CHAR;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.VARCHAR;
import static io.skein.core.type.builtin.CitextType.CITEXT;
import static io.skein.core.type.builtin.InetType.CIDR;
import static io.skein.core.type.builtin.InetType.INET;

import io.skein.core.error.SqlState;
import io.skein.core.function.aggregate.Extreme;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.builtin.InetType.Address;
import io.skein.core.vector.BytesVector;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** The casts, operators and functions of {@code inet} and {@code cidr}. */
public final class NetworkFunctions {
    private NetworkFunctions() {}

    public static void define(Family family) {
        defineCasts(family);
        defineContainment(family);
        defineArithmetic(family);
        defineParts(family);
        family.addAll(Extreme.functionsOf(INET));
    }

    private static void defineCasts(Family family) {
        family.cast(CIDR, INET, Conversion.relabel(IMPLICIT));
        family.cast(
                INET,
                CIDR,
                Conversion.ofRows(ASSIGNMENT, giving(row -> address(row, 0).network()))
                        .neverFailing());
        // Unlike the type's own text, the cast shows the mask of a single host too.
        Conversion toText = Conversion.ofRows(
                        ASSIGNMENT, row -> row.setText(address(row, 0).toString()))
                .neverFailing();
        List.of(TEXT, VARCHAR, CHAR, CITEXT).forEach(string -> family.cast(INET, string, toText));
    }

    private static void defineContainment(Family family) {
        defineContainment(family, "<<", longer -> longer > 0);
        defineContainment(family, "<<=", longer -> longer >= 0);
        defineContainment(family, ">>", longer -> longer < 0);
        defineContainment(family, ">>=", longer -> longer <= 0);
        family.function("&&", BOOLEAN, INET, INET).total().tests(NetworkFunctions::overlap);
        family.function("inet_same_family", BOOLEAN, INET, INET).total().tests(row -> row.length(0) == row.length(1));
        family.function("inet_merge", CIDR, INET, INET).rows(giving(NetworkFunctions::merge));
    }

    /** @param masksFit is told by how many bits the first mask is longer than the second */
    private static void defineContainment(Family family, String symbol, IntPredicate masksFit) {
        family.function(symbol, BOOLEAN, INET, INET)
                .total()
                .tests(row -> masksFit.test(maskLength(row, 0) - maskLength(row, 1)) && overlap(row));
    }

    private static void defineArithmetic(Family family) {
        family.function("~", INET, INET).total().rows(changing(NetworkFunctions::inverted));
        family.function("&", INET, INET, INET).rows(giving(row -> bitwise(row, "AND", BigInteger::and)));
        family.function("|", INET, INET, INET).rows(giving(row -> bitwise(row, "OR", BigInteger::or)));
        family.function("+", INET, INET, BIGINT)
                .rows(giving(row -> plus(address(row, 0), BigInteger.valueOf(row.getLong(1)))));
        family.function("+", INET, BIGINT, INET)
                .rows(giving(row -> plus(address(row, 1), BigInteger.valueOf(row.getLong(0)))));
        family.function("-", INET, INET, BIGINT)
                .rows(giving(row ->
                        plus(address(row, 0), BigInteger.valueOf(row.getLong(1)).negate())));
        family.function("-", BIGINT, INET, INET).longs(NetworkFunctions::distance);
    }

    private static void defineParts(Family family) {
        family.function("family", INTEGER, INET)
                .total()
                .longs(row -> address(row, 0).isV4() ? 4 : 6);
        family.function("masklen", INTEGER, INET).total().longs(row -> maskLength(row, 0));
        family.function("host", TEXT, INET).total().texts(row -> address(row, 0).host());
        family.function("abbrev", TEXT, INET).total().bytes((row, out) -> row.print(0, out));
        family.function("abbrev", TEXT, CIDR)
                .total()
                .texts(row -> address(row, 0).abbreviated());
        family.function("network", CIDR, INET).total().rows(changing(Address::network));
        family.function("broadcast", INET, INET)
                .total()
                .rows(changing(address -> address.withBits(address.bits().or(address.hostMask()))));
        family.function("hostmask", INET, INET).total().rows(changing(NetworkFunctions::hostMask));
        family.function("netmask", INET, INET).total().rows(changing(address -> inverted(hostMask(address))));
        family.function("set_masklen", INET, INET, INTEGER).rows(giving(NetworkFunctions::remasked));
        family.function("set_masklen", CIDR, CIDR, INTEGER)
                .rows(giving(row -> remasked(row).network()));
    }

    private static Consumer<Row> giving(Function<Row, Address> body) {
        return row -> body.apply(row).write((BytesVector) row.result(), row.index());
    }

    private static Consumer<Row> changing(Function<Address, Address> change) {
        return giving(row -> change.apply(address(row, 0)));
    }

    private static Address address(Row row, int argument) {
        return Address.read(row.data(argument), row.start(argument));
    }

    private static int maskLength(Row row, int argument) {
        return Address.maskLength(row.data(argument), row.start(argument));
    }

    /** Whether one of the two networks contains the other. */
    private static boolean overlap(Row row) {
        int shorter = Math.min(maskLength(row, 0), maskLength(row, 1));
        return Address.agree(row.data(0), row.start(0), row.data(1), row.start(1), shorter);
    }

    /** The smallest network that contains both. */
    private static Address merge(Row row) {
        requireOneFamily(row, "merge");
        Address first = address(row, 0);
        int common = first.bitCount() - first.bits().xor(address(row, 1).bits()).bitLength();
        return first.withMaskLength(Math.min(common, Math.min(first.maskLength(), maskLength(row, 1))))
                .network();
    }

    private static Address hostMask(Address address) {
        return address.withBits(address.hostMask()).withMaskLength(address.bitCount());
    }

    private static Address inverted(Address address) {
        return address.withBits(address.withMaskLength(0).hostMask().andNot(address.bits()));
    }

    private static Address bitwise(Row row, String verb, BinaryOperator<BigInteger> operator) {
        requireOneFamily(row, verb);
        Address first = address(row, 0);
        return first.withBits(operator.apply(first.bits(), address(row, 1).bits()))
                .withMaskLength(Math.max(first.maskLength(), maskLength(row, 1)));
    }

    private static Address plus(Address address, BigInteger offset) {
        BigInteger sum = address.bits().add(offset);
        if (sum.signum() < 0 || sum.bitLength() > address.bitCount()) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("result is out of range");
        }
        return address.withBits(sum);
    }

    private static long distance(Row row) {
        requireOneFamily(row, "subtract");
        return address(row, 0).bits().subtract(address(row, 1).bits()).longValueExact();
    }

    /** A length of -1 stands for the whole address. */
    private static Address remasked(Row row) {
        Address address = address(row, 0);
        int length = row.integer(1) == -1 ? address.bitCount() : row.integer(1);
        if (length < 0 || length > address.bitCount()) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("invalid mask length: %d", length);
        }
        return address.withMaskLength(length);
    }

    private static void requireOneFamily(Row row, String verb) {
        if (row.length(0) != row.length(1)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("cannot %s addresses of different families", verb);
        }
    }
}
