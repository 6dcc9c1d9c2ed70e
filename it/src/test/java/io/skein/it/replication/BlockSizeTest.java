package io.skein.it.replication;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockSizeTest extends WithPublisher {
    @ParameterizedTest
    @CsvSource({"parallel, 64MB, t", "parallel, 32MB, f", "on, 64MB, f"})
    void parallelStreamingAsksForSmallBlocksUnlessThePublisherIsTuned(String streaming, String memory, String streamed)
            throws Exception {
        String conninfo = pair.conninfo() + " options=-clogical_decoding_work_mem=" + memory;
        pair.local(Pair.subscription(conninfo, "streaming = " + streaming));
        pair.catchUp();
        pair.remote("INSERT INTO t SELECT i, i FROM generate_series(101, 30000) i");
        pair.assertSame(SUMS);

        String slot = " FROM pg_stat_replication_slots WHERE slot_name = '" + pair.status("slot_name") + "'";
        Pair.await(() -> pair.remoteValue("SELECT total_bytes > 2 << 20" + slot).equals("t"));
        assertEquals(streamed, pair.remoteValue("SELECT stream_txns > 0" + slot));
    }
}
