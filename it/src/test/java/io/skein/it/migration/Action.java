package io.skein.it.migration;

import java.sql.SQLException;

/** Some statements for the publisher, chosen when they are run so that they fit its schema. */
interface Action {
    void run() throws SQLException;

    /** The schema has nothing that the action could change. The transaction can go on. */
    final class Inapplicable extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
