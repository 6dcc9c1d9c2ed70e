package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import java.sql.SQLException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** CREATE INDEX on scrambled integer and text keys, by workers and by memory. The smaller budget makes it spill. */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 5)
@Measurement(iterations = 5)
public class IndexBuildBenchmark extends SqlBenchmark {
    public static class Keys extends OpenDatabase {
        @Param("4000000")
        public int rows;

        @Param({"int", "text"})
        public String key;

        @Param({"0", "1", "3"})
        public int workers;

        @Param({"8MB", "1GB"})
        public String memory;

        @Override
        Client connect() throws SQLException {
            return Engine.skeinWithWorkers(workers);
        }

        @Override
        void load() throws SQLException {
            String value = key.equals("int") ? "hashint8(i)" : "left(md5(i::text), 10)";
            client.execute(
                    "CREATE TABLE t AS SELECT " + value + " AS k FROM generate_series(1, " + rows + ") AS series(i)",
                    "SET maintenance_work_mem = '" + memory + "'");
        }

        @TearDown(Level.Iteration)
        public void dropIndex() throws SQLException {
            client.execute("DROP INDEX t_k");
        }
    }

    @Benchmark
    public void build(Keys table) throws SQLException {
        table.client.execute("CREATE INDEX t_k ON t (k)");
    }
}
