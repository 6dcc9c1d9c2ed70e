package io.skein.it.migration;

import java.io.Serializable;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** What a statement returned, as text. */
record Answer(List<String> labels, List<List<String>> rows) implements Serializable {
    static Answer of(Connection connection, String sql) throws SQLException {
        Answer answer = new Answer(new ArrayList<>(), new ArrayList<>());
        try (Statement statement = connection.createStatement()) {
            if (statement.execute(sql)) {
                answer.read(statement.getResultSet());
            }
        }
        return answer;
    }

    List<String> firstColumn() {
        return rows.stream().map(row -> row.get(0)).toList();
    }

    String value() {
        return rows.get(0).get(0);
    }

    private void read(ResultSet result) throws SQLException {
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
            labels.add(result.getMetaData().getColumnLabel(i));
        }
        while (result.next()) {
            List<String> row = new ArrayList<>();
            for (int i = 1; i <= labels.size(); i++) {
                row.add(result.getString(i));
            }
            rows.add(row);
        }
    }
}
