package io.skein.exec.source.parquet;

import io.airlift.compress.Compressor;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.format.CompressionCodec;
import org.jspecify.annotations.Nullable;

/** Packs and unpacks pages. An instance serves one thread. */
final class Codecs {
    private @Nullable ZstdDecompressor zstd;
    private @Nullable Compressor compressor;

    static CompressionCodec named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "snappy" -> CompressionCodec.SNAPPY;
            case "zstd" -> CompressionCodec.ZSTD;
            case "gzip" -> CompressionCodec.GZIP;
            case "lz4" -> CompressionCodec.LZ4_RAW;
            case "uncompressed", "none" -> CompressionCodec.UNCOMPRESSED;
            default ->
                throw SqlState.INVALID_PARAMETER_VALUE.error(
                        "COMPRESSION is \"%s\": expected snappy, zstd, gzip, lz4 or none", name);
        };
    }

    /** The most that so many bytes can unpack to. */
    static long mostBytes(CompressionCodec codec, int packed) {
        return (long) packed
                * switch (codec) {
                    case UNCOMPRESSED -> 1;
                    case SNAPPY -> 32;
                    case LZ4, LZ4_RAW -> 256;
                    default -> 1 << 16;
                };
    }

    /** Fills the start of the target with exactly so many bytes. */
    void unpack(CompressionCodec codec, PageBytes packed, byte[] target, int length) throws IOException {
        int size = packed.remaining();
        int start = packed.take(size);
        int made = switch (codec) {
            case SNAPPY -> new SnappyDecompressor().decompress(packed.data, start, size, target, 0, length);
            case LZ4_RAW -> new Lz4Decompressor().decompress(packed.data, start, size, target, 0, length);
            case LZ4 -> unpackOldLz4(packed.data, start, size, target, length);
            case ZSTD -> {
                zstd = zstd == null ? new ZstdDecompressor() : zstd;
                yield zstd.decompress(packed.data, start, size, target, 0, length);
            }
            case GZIP -> {
                try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed.data, start, size))) {
                    yield in.readNBytes(target, 0, length);
                }
            }
            default -> throw SqlError.unsupported("the Parquet compression " + codec);
        };
        Damage.require(made == length, "a page does not unpack to its stated size");
    }

    /** Hadoop writes blocks that each start with both their sizes. Other writers put one bare block under the same name. */
    private static int unpackOldLz4(byte[] data, int start, int bytes, byte[] target, int length) {
        ByteBuffer packed = ByteBuffer.wrap(data, start, bytes);
        try {
            int made = 0;
            while (packed.remaining() >= Long.BYTES) {
                int plain = packed.getInt();
                int size = packed.getInt();
                Objects.checkFromIndexSize(packed.position(), size, packed.limit());
                Objects.checkFromIndexSize(made, plain, length);
                made += new Lz4Decompressor().decompress(data, packed.position(), size, target, made, plain);
                packed.position(packed.position() + size);
            }
            return Objects.checkIndex(made - length, 1) + length;
        } catch (IndexOutOfBoundsException | MalformedInputException notHadoops) {
            return new Lz4Decompressor().decompress(data, start, bytes, target, 0, length);
        }
    }

    /** Every call must name the same codec. */
    void pack(CompressionCodec codec, TextBuffer plain, TextBuffer out) throws IOException {
        if (codec == CompressionCodec.UNCOMPRESSED) {
            out.append(plain.data(), 0, plain.length());
        } else if (codec == CompressionCodec.GZIP) {
            try (OutputStream packing = new GZIPOutputStream(streamTo(out))) {
                packing.write(plain.data(), 0, plain.length());
            }
        } else {
            if (compressor == null) {
                compressor = codec == CompressionCodec.SNAPPY
                        ? new SnappyCompressor()
                        : codec == CompressionCodec.ZSTD ? new ZstdCompressor() : new Lz4Compressor();
            }
            int room = compressor.maxCompressedLength(plain.length());
            int start = out.extend(room);
            out.truncate(start + compressor.compress(plain.data(), 0, plain.length(), out.data(), start, room));
        }
    }

    static OutputStream streamTo(TextBuffer out) {
        return new OutputStream() {
            @Override
            public void write(int singleByte) {
                out.append(singleByte);
            }

            @Override
            public void write(byte[] bytes, int start, int length) {
                out.append(bytes, start, length);
            }
        };
    }
}
