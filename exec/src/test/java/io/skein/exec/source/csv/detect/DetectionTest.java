package io.skein.exec.source.csv.detect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.error.SqlError;
import io.skein.core.source.ExternalScan;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.csv.RecordRange;
import io.skein.exec.source.csv.cell.ColumnProfile;
import io.skein.exec.source.file.ByteSource;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DetectionTest {
    private static final WorkerPool ALONE = new WorkerPool(1, () -> {});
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
                detection = detect(bytes, ALONE, 1 << 20);
            } catch (SqlError refused) {
                assertTrue(refused.message().contains("f, line "), refused.message());
                continue;
            }
            assertEquals(detection.rows(), scannedRows(detection));
            accepted++;
        }
        assertTrue(accepted > 500, "accepted " + accepted);
    }

    @Test
    void workersFindWhatOneThreadFinds() {
        Random random = new Random(11);
        int accepted = 0;
        try (WorkerPool pool = new WorkerPool(4, () -> {})) {
            for (int round = 0; round < 400; round++) {
                byte[] bytes = table(random).getBytes(StandardCharsets.UTF_8);
                int regionBytes = 20 + random.nextInt(2000);
                String alone = outcome(bytes, ALONE, regionBytes);
                assertEquals(alone, outcome(bytes, pool, regionBytes), "round " + round);
                accepted += alone.startsWith("refused") ? 0 : 1;
            }
        }
        assertTrue(accepted > 100 && accepted < 350, "accepted " + accepted);
    }

    @Test
    void workersReadMostOfAnOrdinaryFile() {
        byte[] bytes = ("id,name\n" + "17,some words\n".repeat(100_000)).getBytes(StandardCharsets.UTF_8);
        ReadOptions options = new ReadOptions(Map.of(), types -> Map.of());
        CsvText text = new CsvText(ByteSource.ofBytes("f", bytes), null, reserved -> {}, () -> {});
        Outline outline = Outline.of(text, options);
        TableProfile profile = new TableProfile(
                Stream.generate(() -> new ColumnProfile(options.conventions)).limit(2));
        try (WorkerPool pool = new WorkerPool(4, () -> {});
                DataRows head = new DataRows(text, outline, outline.data(), options)) {
            SurveysAhead ahead = new SurveysAhead(text, outline, options, pool, 10_000);
            RegionSurvey region = null;
            while (region == null && head.next()) {
                profile.add(head);
                region = ahead.take(head.offset(), profile);
            }
            for (; region != null; region = ahead.take(region.region.end(), profile)) {
                assertTrue(profile.tryAppend(region.profile, 0));
            }
        }
        assertTrue(profile.rows() > 99_000, "rows " + profile.rows());
    }

    private static Detection detect(byte[] bytes, WorkerPool pool, int regionBytes) {
        ReadOptions options = new ReadOptions(Map.of(), types -> Map.of());
        return Detection.of(ByteSource.ofBytes("f", bytes), options, pool, regionBytes, () -> {});
    }

    private static String outcome(byte[] bytes, WorkerPool pool, int regionBytes) {
        try {
            Detection detection = detect(bytes, pool, regionBytes);
            assertEquals(detection.rows(), scannedRows(detection));
            for (RecordRange region : detection.regions()) {
                long lineFeeds = IntStream.range(0, (int) region.start())
                        .filter(at -> bytes[at] == '\n')
                        .count();
                assertEquals(lineFeeds + 1, region.firstLine());
            }
            return List.of(detection.columns(), detection.rows()).toString();
        } catch (SqlError refused) {
            return "refused: " + refused.message();
        }
    }

    /** A regular table with a few odd cells and rows, whose last column may turn into text. */
    private static String table(Random random) {
        List<String> oddRows =
                List.of("", ",,", "Total,5,6", "a note,,", "1,2", "id,amount,name", "1,2,\"a\n3,4,5\nb\"");
        StringBuilder text = new StringBuilder("id,amount,name\n");
        String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
        int rows = random.nextInt(1000);
        int firstWord = random.nextInt(1000);
        for (int row = 0; row < rows; row++) {
            String amount = random.nextInt(700) == 0 ? VALUES.get(random.nextInt(VALUES.size())) : row + ".5";
            String name = row >= firstWord && row < firstWord + 200 ? "\"two\nlines\"" : row + ".25";
            String odd = oddRows.get(random.nextInt(oddRows.size()));
            text.append(random.nextInt(500) == 0 ? odd : row + "," + amount + "," + name)
                    .append(lineEnd);
        }
        return text.toString();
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
        ExternalScan.Reader reader = new CsvScan(detection, all, Zone.UTC, bytes -> {}, () -> {}).reader(null);
        long rows = 0;
        for (Batch batch = reader.next(3); !batch.isEnd(); batch = reader.next(3)) {
            rows += batch.size();
        }
        return rows;
    }
}
