package io.skein.exec.source.csv.detect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.error.SqlError;
import io.skein.core.source.ExternalScan;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.exec.source.file.ByteSource;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DetectionTest {
    private static final List<String> SEPARATORS =
            List.of(",", ",", ",", "\n", "\n", ";", "\t", "\r", "\r\n", "", " ", "\"");
    private static final List<String> VALUES = List.of(
            "",
            "a",
            "é",
            "1",
            "007",
            "-",
            "1.5",
            "1,5",
            "1 234",
            ".",
            "(",
            ")",
            "$",
            "1e9",
            "1e",
            "NaN",
            "NA",
            "t",
            "#",
            "```",
            "sep=",
            "Total",
            "2024-01-31",
            "13/01/24",
            "1 Jan 2024",
            "08:15",
            "8:15 pm",
            "Z",
            "+02",
            "T",
            "\u00a0",
            "１");

    @Test
    void anyBytesAreEitherRefusedOrScannedToTheEnd() {
        Random random = new Random(7);
        int accepted = 0;
        for (int round = 0; round < 3000; round++) {
            byte[] bytes = text(random).getBytes(StandardCharsets.UTF_8);
            if (bytes.length > 0 && random.nextInt(8) == 0) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            Detection detection;
            try {
                detection = Detection.of(
                        ByteSource.ofBytes("f", bytes), new ReadOptions(Map.of(), types -> Map.of()), () -> {});
            } catch (SqlError refused) {
                assertTrue(refused.message().contains("f, line "), refused.message());
                continue;
            }
            assertEquals(detection.rows(), scannedRows(detection));
            accepted++;
        }
        assertTrue(accepted > 500, "accepted " + accepted);
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder();
        for (int piece = random.nextInt(12); piece > 0; piece--) {
            text.append(VALUES.get(random.nextInt(VALUES.size())))
                    .append(SEPARATORS.get(random.nextInt(SEPARATORS.size())));
        }
        return text.toString();
    }

    private static long scannedRows(Detection detection) {
        List<Integer> all =
                IntStream.range(0, detection.columns().size()).boxed().toList();
        ExternalScan.Reader reader = new CsvScan(detection, all, Zone.UTC, bytes -> {}, () -> {}).reader();
        long rows = 0;
        for (Batch batch = reader.next(3); !batch.isEnd(); batch = reader.next(3)) {
            rows += batch.size();
        }
        return rows;
    }
}
