package io.skein.it.limit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** In a JVM that keeps Skein from raw memory, every attempt to open a database names the flag that helps. */
@Timeout(120)
class WithoutUnsafeTest {
    @Test
    @EnabledForJreRange(min = JRE.JAVA_23)
    void whenItIsDenied() throws Exception {
        ChildJvm.run(
                WithoutUnsafeTest.class,
                "--sun-misc-unsafe-memory-access=deny",
                "-Dflag=--sun-misc-unsafe-memory-access=allow");
    }

    @Test
    void whenItsModuleIsMissing() throws Exception {
        ChildJvm.run(WithoutUnsafeTest.class, "--limit-modules=java.se", "-Dflag=--add-modules jdk.unsupported");
    }

    /** The stand-in fails as Agrona 2 does, and is found before the real class. */
    @Test
    void whenAgronaCannotReachIt(@TempDir Path classes) throws Exception {
        Path source = Files.writeString(classes.resolve("BufferUtil.java"), """
                package org.agrona;
                public class BufferUtil {
                    static { if (true) throw new IllegalAccessError("jdk.internal.misc is not exported"); }
                    public static byte[] array(java.nio.ByteBuffer buffer) { return null; }
                }
                """);
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()));

        ChildJvm.run(WithoutUnsafeTest.class, "-Xbootclasspath/a:" + classes, "-Dflag=--add-opens");
    }

    public static void main(String[] arguments) {
        for (int attempt = 0; attempt < 2; attempt++) {
            SQLException refusal =
                    assertThrows(SQLException.class, () -> DriverManager.getConnection("jdbc:skein:mem:"));
            assertEquals("55000", refusal.getSQLState());
            assertTrue(String.valueOf(refusal.getMessage()).contains(System.getProperty("flag")), refusal::getMessage);
        }
    }
}
