package io.skein.exec.command;

import io.skein.core.error.SqlError;
import io.skein.exec.session.SqlSession;
import io.skein.planner.sql.parse.Parser;
import java.util.List;

/** Turns a client's texts into statements of its session, and recognizes those that it has just seen. */
public final class Preparer {
    private final SqlSession session;
    private final RecentStatements recent = new RecentStatements();

    public Preparer(SqlSession session) {
        this.session = session;
    }

    SqlSession session() {
        return session;
    }

    /**
     * Parses the statements of a text that is about to run, so a mistake in it fails the transaction as a statement would.
     * Names are looked up when a statement is described or run.
     *
     * @param placeholders whether {@code ?} stands for a parameter
     */
    public List<Prepared> prepare(String sql, boolean placeholders) {
        try {
            return prepareAhead(sql, placeholders);
        } catch (SqlError failure) {
            if (!session.isClosed()) {
                session.failTransaction();
            }
            throw failure;
        }
    }

    /** As {@link #prepare}, for a text that may never run. A mistake in it leaves the transaction as it is. */
    public List<Prepared> prepareAhead(String sql, boolean placeholders) {
        return session.gate().callAsClient(() -> {
            Prepared known = recent.recognize(sql, placeholders);
            return known == null ? parse(sql, placeholders) : List.of(known);
        });
    }

    /** The statements that come before the syntax error in a text. */
    public List<Prepared> prepareUpToMistake(String sql) {
        return session.gate()
                .call(() -> Parser.parseUpToMistake(sql).stream()
                        .map(parsed -> new Prepared(this, parsed, false))
                        .toList());
    }

    private List<Prepared> parse(String sql, boolean placeholders) {
        List<Prepared> statements = Parser.parse(sql, placeholders).stream()
                .map(parsed -> new Prepared(this, parsed, placeholders))
                .toList();
        statements.forEach(recent::add);
        if (statements.size() == 1) {
            recent.addText(sql, placeholders, statements.get(0));
        }
        return statements;
    }
}
