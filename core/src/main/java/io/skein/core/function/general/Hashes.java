package io.skein.core.function.general;

import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.BYTEA;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.SMALLINT;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlError;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.value.BinaryText;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Digests, checksums, and the hashes that PostgreSQL exposes, with its values. */
public final class Hashes {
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
        MessageDigest digest = row.state(first -> {
            try {
                return MessageDigest.getInstance(algorithm);
            } catch (NoSuchAlgorithmException e) {
                throw SqlError.unsupported(algorithm + " on this JVM");
            }
        });
        digest.update(row.data(0), row.start(0), row.length(0));
        return digest.digest();
    }

    private static long checksum(Row row, Checksum checksum) {
        checksum.update(row.data(0), row.start(0), row.length(0));
        return checksum.getValue();
    }
}
