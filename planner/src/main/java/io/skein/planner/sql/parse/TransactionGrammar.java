package io.skein.planner.sql.parse;

import io.skein.core.setting.IsolationLevel;
import io.skein.planner.sql.syntax.TransactionControl;
import io.skein.planner.sql.syntax.TransactionControl.Modes;

/** BEGIN, COMMIT, ROLLBACK and savepoints. */
final class TransactionGrammar {
    private TransactionGrammar() {}

    static TransactionControl control(Tokens in) {
        String verb = in.next().text();
        if (verb.equals("savepoint")) {
            return new TransactionControl.Savepoint(in.identifier().name());
        }
        if (verb.equals("release")) {
            return new TransactionControl.Release(savepointName(in));
        }
        if (verb.equals("start")) {
            in.expect("transaction");
        } else {
            in.refuse("a prepared transaction", "prepared");
            in.acceptEither("work", "transaction");
        }
        return switch (verb) {
            case "begin", "start" -> new TransactionControl.Begin(modes(in));
            case "commit", "end" -> new TransactionControl.Commit(chain(in));
            default ->
                in.accept("to")
                        ? new TransactionControl.RollbackTo(savepointName(in))
                        : new TransactionControl.Rollback(chain(in));
        };
    }

    static Modes requiredModes(Tokens in) {
        if (in.atEndOfStatement()) {
            throw in.syntaxError();
        }
        return modes(in);
    }

    private static Modes modes(Tokens in) {
        IsolationLevel isolation = null;
        Boolean readOnly = null;
        for (boolean more = !in.atEndOfStatement(); more; more = in.accept(",") || !in.atEndOfStatement()) {
            if (in.accept("isolation", "level")) {
                isolation = in.expectOneOf(IsolationLevel.values());
            } else if (in.at("read", "only") || in.at("read", "write")) {
                in.next();
                readOnly = in.next().is("only");
            } else {
                // DEFERRABLE has an effect only on serializable transactions.
                in.accept("not");
                in.expect("deferrable");
            }
        }
        return new Modes(isolation, readOnly);
    }

    private static String savepointName(Tokens in) {
        if (in.peek(1).isName()) {
            in.expect("savepoint");
        }
        return in.identifier().name();
    }

    private static boolean chain(Tokens in) {
        return !in.accept("and", "no", "chain") && in.accept("and", "chain");
    }
}
