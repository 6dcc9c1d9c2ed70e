package io.skein.core.storage.chunk;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.memory.Block;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import io.skein.core.vector.WideNumerics;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;

/**
 * Stores a value of any layout as a tag byte, a word, and perhaps a tail of bytes elsewhere in the same image. The tag is
 * 0 for NULL and otherwise one more than a decimal's scale; the word of a value with a tail says where that is.
 */
public final class TaggedValues {
    public static final byte NULL = 0;

    /** The tag of a numeric whose tail is its text. */
    private static final byte TEXT = Byte.MAX_VALUE;

    /** The tag of a numeric whose tail is as {@link WideNumerics} writes a row of two words. */
    private static final byte TWO_WORDS = TEXT - 1;

    private TaggedValues() {}

    public static int tailBytes(Vector values, int row) {
        if (values.isNull(row)) {
            return 0;
        }
        if (values instanceof BytesVector strings) {
            return strings.lengths()[row];
        }
        if (!(values instanceof DecimalVector decimals) || decimals.scale(row) != DecimalVector.WIDE) {
            return 0;
        }
        return decimals.twoWordScale(row) == DecimalVector.BOXED
                ? encode(decimals.numeric(row)).length
                : WideNumerics.TWO_WORD_BYTES;
    }

    /** Writes a value and returns the length of its tail. The three places count from the start of the image. */
    public static int write(Vector values, int row, Block block, long image, int tag, int word, int tail) {
        if (values.isNull(row)) {
            block.putByte(image + tag, NULL);
            block.putLong(image + word, 0);
            return 0;
        }
        block.putByte(image + tag, (byte) 1);
        if (values instanceof LongVector longs) {
            block.putLong(image + word, longs.values()[row]);
        } else if (values instanceof DoubleVector doubles) {
            block.putDouble(image + word, doubles.values()[row]);
        } else if (values instanceof BytesVector strings) {
            return writeTail(strings.data(), strings.starts()[row], strings.lengths()[row], block, image, word, tail);
        } else {
            DecimalVector decimals = (DecimalVector) values;
            if (decimals.twoWordScale(row) == DecimalVector.BOXED) {
                byte[] encoded = encode(decimals.numeric(row));
                block.putByte(image + tag, TEXT);
                return writeTail(encoded, 0, encoded.length, block, image, word, tail);
            }
            if (decimals.scale(row) == DecimalVector.WIDE) {
                block.putByte(image + tag, TWO_WORDS);
                block.putLong(image + word, (long) tail << Integer.SIZE | WideNumerics.TWO_WORD_BYTES);
                return WideNumerics.write(decimals, row, block, image + tail);
            }
            block.putByte(image + tag, (byte) (decimals.scale(row) + 1));
            block.putLong(image + word, decimals.unscaled()[row]);
        }
        return 0;
    }

    /** Reads a value into a row that has not been written since its vector was reset. */
    public static void read(Block block, long image, int tag, int word, Vector to, int row) {
        byte kind = block.getByte(image + tag);
        long bits = block.getLong(image + word);
        if (kind == NULL) {
            to.setNull(row);
        } else if (to instanceof LongVector longs) {
            longs.values()[row] = bits;
        } else if (to instanceof BytesVector strings) {
            int start = strings.allocate(row, (int) bits);
            block.read(image + (bits >>> Integer.SIZE), strings.data(), start, (int) bits);
        } else if (to instanceof DoubleVector doubles) {
            doubles.values()[row] = Double.longBitsToDouble(bits);
        } else if (kind == TWO_WORDS) {
            long tail = image + (bits >>> Integer.SIZE);
            if ((int) bits != WideNumerics.TWO_WORD_BYTES || !WideNumerics.isTwoWordRow(block, tail)) {
                throw malformed();
            }
            WideNumerics.read(block, tail, (int) bits, (DecimalVector) to, row);
        } else if (kind == TEXT) {
            byte[] encoded = new byte[(int) bits];
            block.read(image + (bits >>> Integer.SIZE), encoded, 0, encoded.length);
            ((DecimalVector) to).setNumeric(row, decode(encoded));
        } else {
            ((DecimalVector) to).setScaled(row, bits, kind - 1);
        }
    }

    /** Where the bytes of a string lie. A NULL has none. */
    public static StoredString string(Block block, long image, int word) {
        long bits = block.getLong(image + word);
        return new StoredString(block, image + (bits >>> Integer.SIZE), (int) bits);
    }

    /** Whether a value from a file can be read, from an image of this length. */
    public static boolean isSound(Block block, long image, int tag, int word, Layout layout, long length) {
        byte kind = block.getByte(image + tag);
        long bits = block.getLong(image + word);
        if (kind == NULL || layout == Layout.LONG || layout == Layout.DOUBLE) {
            return true;
        }
        if (layout == Layout.DECIMAL && kind < TWO_WORDS) {
            return kind > 0 && kind - 1 <= DecimalVector.MAX_SCALE;
        }
        return (int) bits >= 0 && (bits >>> Integer.SIZE) + (int) bits <= length;
    }

    private static int writeTail(byte[] data, int start, int length, Block block, long image, int word, int tail) {
        block.putLong(image + word, (long) tail << Integer.SIZE | length);
        block.write(image + tail, data, start, length);
        return length;
    }

    private static byte[] encode(Numeric value) {
        return value.toString().getBytes(StandardCharsets.US_ASCII);
    }

    private static Numeric decode(byte[] encoded) {
        String text = new String(encoded, StandardCharsets.US_ASCII);
        return switch (text) {
            case "NaN" -> Numeric.NAN;
            case "Infinity" -> Numeric.POSITIVE_INFINITY;
            case "-Infinity" -> Numeric.NEGATIVE_INFINITY;
            default -> Numeric.of(digits(text));
        };
    }

    private static BigDecimal digits(String text) {
        try {
            // An exponent is never written, and a forged one could stand for more digits than memory holds.
            if (text.chars().noneMatch(Character::isLetter)) {
                return new BigDecimal(text);
            }
        } catch (NumberFormatException malformed) {
            // Reported below.
        }
        throw malformed();
    }

    private static SqlError malformed() {
        return SqlState.DATA_CORRUPTED.error("a stored numeric is malformed");
    }
}
