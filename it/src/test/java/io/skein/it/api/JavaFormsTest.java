package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class JavaFormsTest extends OpenSession {
    @Test
    void aDomainConvertsAsItsBaseDoes() throws SQLException {
        session.execute("CREATE DOMAIN birthday AS date");
        assertEquals(List.of(LocalDate.of(2020, 1, 2)), session.list(Object.class, "SELECT '2020-01-02'::birthday"));
    }

    @Test
    void aLabelIsReadAsTheJavaConstantOfItsName() throws SQLException {
        session.execute("CREATE TYPE weekend AS ENUM ('SATURDAY', 'SUNDAY')");
        assertEquals(List.of(DayOfWeek.SUNDAY), session.list(DayOfWeek.class, "SELECT 'SUNDAY'::weekend"));
    }

    @Test
    void aTypeWithoutAFormIsReadAsItsText() throws SQLException {
        assertEquals(List.of("10.1.0.0/16"), session.list(Object.class, "SELECT '10.1'::cidr"));
    }
}
