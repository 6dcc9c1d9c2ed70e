package io.skein.exec.fuzz;

import io.skein.exec.client.Databases;
import io.skein.exec.session.SqlSession;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** The first byte of an input chooses how the rest is read: by {@code read_csv} or {@code COPY}, and with which options. */
class CsvFuzzTest extends SessionFuzzTarget {
    private static final List<String> READERS = List.of(
            "SELECT * FROM read_csv('in.csv')",
            "SELECT * FROM read_csv('in.csv', pad_rows => true, escape => '\\', null => 'NA')",
            "SELECT * FROM read_csv('in.csv', header => 2, skip => 1, footer => 1, date_order => 'dmy')",
            "SELECT * FROM read_csv('in.csv', verbatim => true, quote => '', decimal_separator => ',')",
            "COPY t FROM 'in.csv' (FORMAT csv, HEADER, ON_ERROR ignore)",
            "COPY t FROM 'in.csv'");

    private static final List<String> FILES = List.of(
            "id,name,day,price\n1,\"a \"\"b\"\"\nc\",2024-02-29,1.50\n2,,1999-12-31,-3e2\n",
            "\uFEFFsep=;\r\nReport\r\n\r\nid;when;sum;ok\r\n1;31.12.2024 10:15;1.234,50 €;yes\r\n2;01.02.24 9:00;(7,00);no\r\nTotal;;9\r\n",
            "1\ta\\tb\t2024-01-01\t\\N\n2\t\\x41\\101\t2024-01-02\t7\n\\.\n",
            "# note\na|b|c|d\n007|12%|Jan 5, 2024 3:04 PM|$1,000\nNA|0.5%|2024-01-05T10:00:00.123+05:30|-$2\n",
            "u,t,d\ra0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11,23:59:59.5,5-Feb-2024\r,00:00,20240205\r");

    private SqlSession session;

    @Override
    protected List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        for (char reader = 0; reader < READERS.size(); reader++) {
            seeds.addAll(utf8(FILES.stream().map(String.valueOf(reader)::concat)));
        }
        for (var encoding : List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE, StandardCharsets.ISO_8859_1)) {
            byte[] text = "name,größe\nZoë,1\nRené,2\n".getBytes(encoding);
            seeds.add(ByteBuffer.allocate(1 + text.length).put(1, text).array());
        }
        return seeds;
    }

    @Override
    protected void check(byte[] input) throws IOException {
        if (input.length == 0) {
            return;
        }
        if (session == null) {
            session = Databases.connect("mem:", options(scratch.toString()));
            run(session, "CREATE TABLE t (id int, name text, day date, price numeric)");
        }
        // Under a name of its own, so that what has been detected of one input is not taken for the next.
        Path file = Files.write(Files.createTempFile(scratch, "", ".csv"), Arrays.copyOfRange(input, 1, input.length));
        try {
            String reader = READERS.get(Byte.toUnsignedInt(input[0]) % READERS.size());
            attempt(session, reader.replace("in.csv", file.getFileName().toString()));
        } finally {
            Files.delete(file);
            run(session, "TRUNCATE t");
        }
    }

    @AfterEach
    void closeDatabase() {
        if (session != null) {
            close(session);
        }
    }
}
