package io.skein.core.function.general;

import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.BYTEA;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.SMALLINT;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.BinaryText;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Digests, checksums, and the hashes that PostgreSQL exposes, with its values. */
public final class Hashes {
    private static final int UUID_BYTES = 16;

    private Hashes() {}

    public static void define(Family family) {
        family.function("hashint2", INTEGER, SMALLINT).total().kernel(Hashes::hashIntegers);
        family.function("hashint4", INTEGER, INTEGER).total().kernel(Hashes::hashIntegers);
        family.function("hashint8", INTEGER, BIGINT).total().kernel(Hashes::hashIntegers);
        family.function("hashtext", INTEGER, TEXT)
                .total()
                .longs(row -> JenkinsHash.of(row.data(0), row.start(0), row.length(0)));
        for (SqlType type : List.of(TEXT, BYTEA)) {
            family.function("md5", TEXT, type)
                    .total()
                    .bytes((row, out) -> BinaryText.printHex(digest(row, "MD5"), 0, 16, out));
        }
        for (int bits : new int[] {224, 256, 384, 512}) {
            String algorithm = "SHA-" + bits;
            family.function("sha" + bits, BYTEA, BYTEA)
                    .total()
                    .bytes((row, out) -> out.append(digest(row, algorithm), 0, bits / 8));
        }
        for (SqlType type : List.of(TEXT, BYTEA)) {
            family.function("digest", BYTEA, type, TEXT)
                    .rows(row -> set(
                            row,
                            newDigest(algorithm(row.text(1)))
                                    .digest(row.bytes(0).array())));
            family.function("hmac", BYTEA, type, type, TEXT).rows(row -> set(row, hmac(row)));
        }
        family.function("uuid_generate_v3", BuiltinTypes.UUID, BuiltinTypes.UUID, TEXT)
                .rows(row -> set(row, namedUuid(row, "MD5", 3)));
        family.function("uuid_generate_v5", BuiltinTypes.UUID, BuiltinTypes.UUID, TEXT)
                .rows(row -> set(row, namedUuid(row, "SHA-1", 5)));
        family.function("uuid_nil", BuiltinTypes.UUID).total().rows(row -> set(row, new byte[UUID_BYTES]));
        Map.of("dns", "10", "url", "11", "oid", "12", "x500", "14").entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(space -> family.function("uuid_ns_" + space.getKey(), BuiltinTypes.UUID)
                        .total()
                        .rows(row -> set(
                                row,
                                HexFormat.of().parseHex("6ba7b8" + space.getValue() + "9dad11d180b400c04fd430c8"))));
        family.function("crc32", BIGINT, BYTEA).total().longs(row -> checksum(row, new CRC32()));
        family.function("crc32c", BIGINT, BYTEA).total().longs(row -> checksum(row, new CRC32C()));
    }

    /** Equal integers hash alike, whatever their width. */
    private static void hashIntegers(Vector[] arguments, int count, Vector result) {
        long[] values = ((LongVector) arguments[0]).values();
        long[] hashes = ((LongVector) result).values();
        for (int row = 0; row < count; row++) {
            long value = values[row];
            hashes[row] = JenkinsHash.of((int) (value ^ (value >> Integer.SIZE) ^ (value >> 63)));
        }
    }

    private static byte[] digest(Row row, String algorithm) {
        MessageDigest digest = row.state(first -> newDigest(algorithm));
        digest.update(row.data(0), row.start(0), row.length(0));
        return digest.digest();
    }

    private static long checksum(Row row, Checksum checksum) {
        checksum.update(row.data(0), row.start(0), row.length(0));
        return checksum.getValue();
    }

    private static MessageDigest newDigest(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw SqlError.unsupported(algorithm + " on this JVM");
        }
    }

    /** Java's name for one of pgcrypto's algorithms. */
    private static String algorithm(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        if (!upper.matches("MD5|SHA(1|224|256|384|512)")) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("cannot use \"%s\": no such hash algorithm", name);
        }
        return upper.replace("SHA", "SHA-");
    }

    private static byte[] hmac(Row row) {
        String algorithm = "Hmac" + algorithm(row.text(2)).replace("-", "");
        try {
            Mac mac = Mac.getInstance(algorithm);
            // Java refuses an empty key, and a key is padded with zeros anyway.
            mac.init(new SecretKeySpec(
                    row.length(1) == 0 ? new byte[1] : row.bytes(1).array(), algorithm));
            return mac.doFinal(row.bytes(0).array());
        } catch (GeneralSecurityException e) {
            throw SqlError.unsupported(algorithm + " on this JVM");
        }
    }

    private static byte[] namedUuid(Row row, String algorithm, int version) {
        MessageDigest digest = newDigest(algorithm);
        digest.update(row.data(0), row.start(0), UUID_BYTES);
        byte[] uuid = Arrays.copyOf(digest.digest(row.bytes(1).array()), UUID_BYTES);
        uuid[6] = (byte) ((uuid[6] & 0x0F) | version << 4);
        uuid[8] = (byte) ((uuid[8] & 0x3F) | 0x80);
        return uuid;
    }

    private static void set(Row row, byte[] value) {
        ((BytesVector) row.result()).setBytes(row.index(), value);
    }
}
