package io.skein.core.source;

import io.skein.core.expr.Expr;
import java.util.List;
import java.util.Map;

/** A function in FROM whose columns depend on its arguments, which must therefore be constants. */
public interface ExternalFunction {

    /** Called each time that a statement is bound. A quoted literal arrives as text. Long work runs the check now and then. */
    ExternalTable bind(List<Expr.Constant> positional, Map<String, Expr.Constant> named, Runnable checkCancelled);
}
